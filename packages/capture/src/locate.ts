/** Gives diagnostics their line and the text to mark on it. */
import type { Diagnostic } from "#core";
import type { Finding } from "./exchange.js";
import { lineAround } from "./text/excerpt.js";
import { JsonSpans, type Span } from "./text/json-spans.js";
import type { LineWindow } from "./text/line-window.js";

const DATA_FIELD = /^data:?/;
const MOST_DATA_LINES = 2000;

function spanOf(spans: JsonSpans, rule: string, path: Diagnostic["path"]): Span | undefined {
  return rule === "malformed-json" ? spans.firstError() : path && spans.at(path);
}

/** Locates a diagnostic about an event, which already has the event's first line. */
export function locateInEvents(diagnostic: Diagnostic, lines: LineWindow): Finding {
  const { line, rule, path } = diagnostic;
  const first = line === undefined ? undefined : lines.text(line);
  if (line === undefined || !first) return diagnostic;

  const data = [first];
  while (DATA_FIELD.test(first) && data.length < MOST_DATA_LINES) {
    const next = lines.text(line + data.length);
    if (!next || !DATA_FIELD.test(next)) break;
    data.push(next);
  }
  // Blanking the field names leaves the JSON where it stands in the text.
  const json = data
    .map((text) => text.replace(DATA_FIELD, (field) => " ".repeat(field.length)))
    .join("\n");
  // A rule about a block of the folded message points at the event that started the block.
  const pathInEvent = path?.[0] === "content" ? ["content_block", ...path.slice(2)] : path;
  const span = spanOf(new JsonSpans(json), rule, pathInEvent) ?? {
    start: Math.max(0, json.search(/\S/)),
    end: first.length,
  };
  const { offset, excerpt } = lineAround(data.join("\n"), span);
  return { ...diagnostic, line: line + offset, excerpt };
}

/** Locates diagnostics about one JSON body that begins on the given line. */
export function locateInBody(
  diagnostics: Diagnostic[],
  text: string,
  firstLine: number,
): Finding[] {
  let spans: JsonSpans | undefined;
  return diagnostics.map((diagnostic) => {
    const span = spanOf((spans ??= new JsonSpans(text)), diagnostic.rule, diagnostic.path);
    const { offset, excerpt } = lineAround(
      text,
      span ?? { start: Math.max(0, text.search(/\S/)), end: text.length },
    );
    return { ...diagnostic, line: firstLine + offset, excerpt };
  });
}
