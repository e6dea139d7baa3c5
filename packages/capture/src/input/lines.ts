import { isUtf8 } from "node:buffer";
import { diagnostic, type Reading } from "../found.js";
import { WHOLE_FILE_BYTES, tooLarge } from "../limits.js";
import type { Chunks } from "./peek.js";

const LF = 10;
const CR = 13;

export const notUtf8 = diagnostic(
  "warning",
  "invalid-utf8",
  "Found bytes that are not UTF-8, now U+FFFD; expected UTF-8, or UTF-16 with a byte order mark.",
);

/** The lines of an input, a batch for each chunk. */
export async function* linesOf(chunks: Chunks, { note }: Reading): AsyncGenerator<string[]> {
  let pending: Uint8Array[] = [];
  let size = 0;
  let afterCR = false;
  const decode = (bytes: Buffer): string[] => {
    if (!isUtf8(bytes)) note(notUtf8);
    const text = bytes.toString("utf8", afterCR && bytes[0] === LF ? 1 : 0);
    afterCR = bytes.at(-1) === CR;
    return text.split(bytes.includes(CR) ? /\r\n?|\n/ : "\n");
  };
  for await (const chunk of chunks) {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    const end = Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
    if (end > 0) {
      yield decode(Buffer.concat([...pending, bytes.subarray(0, end)])).slice(0, -1);
      [pending, size] = [[], 0];
    }
    pending.push(bytes.subarray(end));
    if ((size += bytes.length - end) > WHOLE_FILE_BYTES) throw tooLarge("a line", WHOLE_FILE_BYTES);
  }
  yield decode(Buffer.concat(pending));
}
