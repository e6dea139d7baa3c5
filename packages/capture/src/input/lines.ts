import { isUtf8 } from "node:buffer";
import type { Reading } from "../found.js";
import { WHOLE_FILE_BYTES, tooLarge } from "../limits.js";
import type { Chunks } from "./peek.js";
import { checkUtf8 } from "./utf8.js";

const LF = 10;
const CR = 13;

function startOfBadLine(lines: Buffer): number {
  let start = 0;
  for (let end; (end = lines.indexOf(LF, start) + 1) > 0 && isUtf8(lines.subarray(start, end));)
    start = end;
  return start;
}

/** The input in batches of whole lines, each of which ends in one LF. A pause is an empty batch. */
export async function* wholeLines(chunks: Chunks, reading: Reading): AsyncGenerator<Buffer> {
  let pending: Uint8Array[] = [];
  let size = 0;
  let afterCR = false;
  function* tidied(lines: Buffer): Generator<Buffer> {
    const given = lines.subarray(afterCR && lines[0] === LF ? 1 : 0);
    afterCR = lines.at(-1) === CR;
    const bytes = given.includes(CR)
      ? Buffer.from(given.toString("latin1").replace(/\r\n?/g, "\n"), "latin1")
      : given;
    if (reading.hasBadBytes || isUtf8(bytes)) return yield bytes;
    // Bad bytes change how the lines from there on are read, and must not reach back by a chunk's chance length.
    const start = startOfBadLine(bytes);
    if (start > 0) yield bytes.subarray(0, start);
    yield checkUtf8(bytes.subarray(start), reading);
  }
  for await (const chunk of chunks) {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    const end = bytes.lastIndexOf(LF) + 1 || bytes.lastIndexOf(CR) + 1;
    if (end > 0) {
      // Only the line that straddles two chunks is copied.
      const first = bytes.indexOf(LF) + 1 || end;
      yield* tidied(Buffer.concat([...pending, bytes.subarray(0, first)]));
      if (first < end) yield* tidied(bytes.subarray(first, end));
      [pending, size] = [[], 0];
    }
    if (reading.isPaused) yield bytes;
    pending.push(bytes.subarray(end));
    if ((size += bytes.length - end) > WHOLE_FILE_BYTES) throw tooLarge("a line", WHOLE_FILE_BYTES);
  }
  yield* tidied(Buffer.concat([...pending, Buffer.from("\n")]));
}
