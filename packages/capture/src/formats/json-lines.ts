import { diagnostic, type Found, type Reading } from "../found.js";
import { linesOf } from "../input/lines.js";
import type { Chunks } from "../input/peek.js";
import { tryParse } from "../json.js";
import { inLines } from "../locate.js";
import { LineWindow } from "../text/line-window.js";
import { RecordReader, formatOf } from "./records.js";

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
  const records = new RecordReader(reading, (within) => inLines(window, within));
  async function* remembered(): Chunks {
    for await (const chunk of chunks) {
      window.push(chunk);
      yield chunk;
    }
  }

  let line = 0;
  for await (const batch of linesOf(remembered(), reading)) {
    for (const text of batch) {
      if (records.tookDelta(text, ++line) || /^\s*(```\s*)?$/.test(text)) continue;
      if (text.includes("{")) yield* records.take(text, { key: line, line });
      else
        reading.note({
          ...diagnostic(
            "warning",
            "stray-line",
            "Found a line with no JSON object; expected one on each line.",
          ),
          line,
        });
    }
  }
  yield* records.end();
}
