/** A file that is one JSON value, or several that each span lines, as `jq` prints them. */
import type { Found, Locate, Reading, Recognised } from "../found.js";
import { once } from "../input/peek.js";
import { tryParse } from "../json.js";
import { inEvent, inJson } from "../locate.js";
import { JsonSpans } from "../text/json-spans.js";
import { LineIndex } from "../text/line-index.js";
import { looksLikeReply, readJsonReply, readRequest } from "./bodies.js";
import { notJson } from "./document.js";
import { formatOfLines, readJsonLines } from "./json-lines.js";
import { RecordReader, formatOf } from "./records.js";

interface Item {
  text: string;
  line: number;
}

function itemsOfArray(text: string, length: number): Item[] {
  const [spans, lines] = [new JsonSpans(text), new LineIndex(text)];
  return Array.from({ length }, (_, index) => {
    const span = spans.at([index]);
    if (!span) throw notJson(text);
    return { text: text.slice(span.start, span.end), line: lines.lineAt(span.start) + 1 };
  });
}

function itemsInARow(text: string): Item[] {
  const lines = new LineIndex(text);
  const starts = [0, ...Array.from(text.matchAll(/(?<=^\}\s{0,100})^\{/gm), ({ index }) => index)];
  return starts.map((start, position) => ({
    text: text.slice(start, starts[position + 1]),
    line: lines.lineAt(start) + 1,
  }));
}

async function* readItems(items: Item[], reading: Reading): AsyncGenerator<Found> {
  const records = new RecordReader(reading, (within): Locate => (diagnostic) => {
    const item = items[(diagnostic.line ?? 0) - 1];
    return item
      ? inEvent(diagnostic, inJson(item.text, item.line, within), (key) => items[key - 1]?.text)
      : diagnostic;
  });
  for (const [position, { text, line }] of items.entries())
    yield* records.take(text, { key: position + 1, line });
  yield* records.end();
}

const CASSETTE_KEYS = /"(entries|interactions|http_interactions|scope|request)"\s*:/;
const SIGNS_OF_API = /\/v1\/messages|message_start|anthropic_version/;

export async function recogniseJson(
  source: string,
  reading: Reading,
  isExpected: boolean,
): Promise<Recognised | undefined> {
  const text = source.replace(/^```\s*$/m, "");
  const value = tryParse(text);
  if (Array.isArray(value)) {
    const format = value.map((item) => formatOf(item, false)).find(Boolean);
    return format
      ? {
          format: format === "events" ? "json-array" : format,
          found: readItems(itemsOfArray(text, value.length), reading),
        }
      : undefined;
  }
  // A first line can be too long for the file's head to show that there are more.
  const ofLines = value === undefined ? formatOfLines(text, isExpected) : undefined;
  if (ofLines) return { format: ofLines, found: readJsonLines(once(Buffer.from(text)), reading) };

  const items = value === undefined ? itemsInARow(text) : [{ text, line: 1 }];
  const format = formatOf(value ?? tryParse(items[0]!.text), isExpected);
  if (format) return { format, found: readItems(items, reading) };
  return value === undefined ? recogniseBroken(text, reading, isExpected) : undefined;
}

/** A broken capture must not pass as unrelated, as a broken settings file may. */
async function recogniseBroken(
  text: string,
  reading: Reading,
  isExpected: boolean,
): Promise<Recognised | undefined> {
  const isCassette = CASSETTE_KEYS.test(text.slice(0, 4096));
  if (!isCassette && /^\s*\{/.test(text) && !text.includes("message_start")) {
    if (looksLikeReply(text))
      return { format: "message", found: [await readJsonReply(text, inJson(text), reading)] };
    if (/"max_tokens"/.test(text) && /"messages"/.test(text))
      return { format: "request", found: [readRequest(text, inJson(text))] };
  }
  if (isExpected || SIGNS_OF_API.test(text)) throw notJson(text);
  return undefined;
}
