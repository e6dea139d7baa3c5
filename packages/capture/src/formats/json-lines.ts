import { diagnostic, type Found, type Reading } from "../found.js";
import { wholeLines } from "../input/lines.js";
import type { Chunks } from "../input/peek.js";
import { tryParse } from "../json.js";
import { inRecords } from "../locate.js";
import { LineWindow } from "../text/line-window.js";
import { RecordReader, formatOf } from "./records.js";

const LF = 10;
const NO_OBJECT = diagnostic(
  "warning",
  "stray-line",
  "Found a line with no JSON object; expected one on each line.",
);
const NAMES: Record<string, string> = {
  events: "json-lines",
  batch: "batch",
  "claude-code": "claude-code",
};

/** The format of a text with a whole JSON value on each of several lines. */
export function formatOfLines(head: string, isExpected: boolean): string | undefined {
  const lines = head.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const objects = lines.filter((line) => line.startsWith("{")).length;
  if (objects < Math.max(2, lines.length / 2) || /^\{\s*$/.test(lines[0]!)) return undefined;
  for (const line of lines) {
    const format = line.startsWith("{") ? formatOf(tryParse(line), isExpected) : undefined;
    if (format) return NAMES[format] ?? "json-lines";
  }
  return undefined;
}

/** Reads a record at a time, however long the file. */
export async function* readJsonLines(chunks: Chunks, reading: Reading): AsyncGenerator<Found> {
  const window = new LineWindow();
  const records = new RecordReader(reading, (within) => inRecords(window, within));
  let line = 1;
  for await (const bytes of wholeLines(chunks, reading)) {
    window.push(bytes, line);
    if (reading.isPaused) yield* records.pause();
    for (let start = 0; start < bytes.length;) {
      const deltas = records.inspector?.pushJsonDeltas(bytes, start, line);
      const end = deltas?.end ?? bytes.indexOf(LF, start) + 1;
      const text = deltas ? "" : bytes.toString("utf8", start, end - 1);
      const ended = deltas ? [] : records.takeEvent(text, line);
      if (ended) for (const found of ended) yield found;
      else if (/[{}]/.test(text)) yield* records.take(text, { key: line, line });
      else if (!/^\s*(```\s*)?$/.test(text)) reading.note({ ...NO_OBJECT, line });
      start = end;
      line += deltas?.lines ?? 1;
    }
  }
  yield* records.end();
}
