import type { Found, Reading } from "../found.js";
import { readWhole, type Chunks } from "../input/peek.js";
import { WHOLE_FILE_BYTES } from "../limits.js";
import { inLines } from "../locate.js";
import { LineWindow } from "../text/line-window.js";
import { EventReplies } from "./events.js";
import { framesIn } from "./recording.js";

/** Whether a text begins with SSE, and has an event of this API. */
export function isSse(head: string): boolean {
  return (
    /^\s*(:|(event|data|id|retry)\s*:)/i.test(head) &&
    /message_(start|delta|stop)|content_block_|"type"\s*:\s*"(error|ping)"/i.test(head)
  );
}

/**
 * Reads any number of streamed replies in a row, holding only one at a time. `title` was taken off
 * the input, but for its line ends. It is recorded, as a byte order mark may be what breaks a client.
 */
export async function* readSse(
  chunks: Chunks,
  reading: Reading,
  firstLine = 1,
  title = "",
): AsyncGenerator<Found> {
  const lines = new LineWindow();
  const replies = new EventReplies(inLines(lines), reading, firstLine);
  const { inspector, recorder } = replies;
  if (title !== "") recorder?.add(Buffer.from(title, "latin1"));
  let repeated = title.replace(/[^\r\n]/g, "").length;
  for await (const chunk of recorder
    ? framesIn(await readWhole(chunks, WHOLE_FILE_BYTES))
    : chunks) {
    recorder?.add(chunk.subarray(repeated));
    repeated = Math.max(0, repeated - chunk.length);
    lines.push(chunk, inspector.line);
    inspector.push(chunk);
    for (const found of replies.take()) yield found;
  }
  yield* replies.end();
}
