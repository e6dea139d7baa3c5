/** The entries of a message batch, and its results. */
import type { Found, Reading } from "../found.js";
import { at, jsonAt, tryParse } from "../json.js";
import { inJson } from "../locate.js";
import { readJsonReply } from "./bodies.js";

export const isBatchEntry = (value: unknown): boolean =>
  at(value, "custom_id") !== undefined &&
  (at(value, "result", "type") ?? at(value, "params", "messages")) !== undefined;

/** An entry that was cancelled or expired holds no reply, and is counted as skipped. */
export async function* readBatchEntry(
  value: unknown,
  text: string,
  line: number,
  reading: Reading,
): AsyncGenerator<Found> {
  const body = at(value, "params");
  const key = ["message", "error"].find((each) => at(value, "result", each) !== undefined);
  if (body !== undefined) {
    yield {
      request: { body, inBatch: true, locate: inJson(text, line, ["params"]) },
      findings: [],
    };
  } else if (key) {
    const path = ["result", key];
    yield await readJsonReply(jsonAt(text, path), inJson(text, line, path), reading);
  } else {
    reading.skip();
  }
}

export async function* readBatchLines(text: string, reading: Reading): AsyncGenerator<Found> {
  for (const [index, line] of text.split("\n").entries()) {
    const value = tryParse(line);
    if (isBatchEntry(value)) yield* readBatchEntry(value, line, index + 1, reading);
    else if (line.trim() !== "") yield await readJsonReply(line, inJson(line, index + 1), reading);
  }
}
