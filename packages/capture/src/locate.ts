/** Gives diagnostics their line and the text to mark on it. */
import type { Diagnostic } from "#core";
import type { Found, Locate } from "./found.js";
import type { Path } from "./json.js";
import { JsonSpans } from "./text/json-spans.js";
import { LineIndex } from "./text/line-index.js";
import type { LineWindow } from "./text/line-window.js";

const DATA_FIELD = /^data:?/;
const MOST_DATA_LINES = 2000;

/**
 * For diagnostics about one JSON text that begins on `firstLine`. `within` is the path of the part
 * that they are about, and `shown` a text of the same layout to quote in its place.
 */
export function inJson(json: string, firstLine = 1, within: Path = [], shown = json): Locate {
  const [spans, lines] = [new JsonSpans(json), new LineIndex(shown)];
  return (diagnostic) => {
    const { rule, path } = diagnostic;
    const found =
      rule === "malformed-json" ? spans.firstError() : path && spans.at([...within, ...path]);
    const span = found ?? { start: Math.max(0, json.search(/\S/)), end: json.length };
    const line = lines.lineAt(span.start);
    const [text, start] = [lines.textOf(line), span.start - lines.startOf(line)];
    const excerpt = { text, start, end: Math.min(text.length, start + span.end - span.start) };
    return { ...diagnostic, line: firstLine + line, ...(text.trim() !== "" && { excerpt }) };
  };
}

/** Locates a diagnostic within one event. A path into the message's content is turned to fit. */
export function inEvent(diagnostic: Diagnostic, locate: Locate): ReturnType<Locate> {
  const { path } = diagnostic;
  if (path?.[0] !== "content") return locate(diagnostic);
  return { ...locate({ ...diagnostic, path: ["content_block", ...path.slice(2)] }), path };
}

/** For diagnostics about events, which already have the line on which their event's JSON begins. */
export function inLines(lines: LineWindow, within: Path = []): Locate {
  return (diagnostic) => {
    const { line } = diagnostic;
    const first = line === undefined ? undefined : lines.text(line);
    if (line === undefined || !first) return diagnostic;

    const data = [first];
    while (DATA_FIELD.test(first) && data.length < MOST_DATA_LINES) {
      const next = lines.text(line + data.length);
      if (!next || !DATA_FIELD.test(next)) break;
      data.push(next);
    }
    // Blanking the field names leaves the JSON where it stands in the text.
    const json = data.map((text) => text.replace(DATA_FIELD, (field) => " ".repeat(field.length)));
    return inEvent(diagnostic, inJson(json.join("\n"), line, within, data.join("\n")));
  };
}

/** The same exchange, with every place in it passed through `move`. */
export function relocated(found: Found, move: Locate): Found {
  const { request, reply, findings } = found;
  return {
    findings: findings.map(move),
    ...(request && { request: { ...request, locate: (each) => move(request.locate(each)) } }),
    ...(reply && { reply: { ...reply, locate: (each) => move(reply.locate(each)) } }),
  };
}

export function withoutLine<Item extends Diagnostic>({
  line: _line,
  ...rest
}: Item): Omit<Item, "line"> {
  return rest;
}
