import type { Found, Reading } from "../found.js";
import type { Chunks } from "../input/peek.js";
import { inLines } from "../locate.js";
import { LineWindow } from "../text/line-window.js";
import { EventReplies } from "./events.js";

/** Whether a text begins with SSE, and has an event of this API. */
export function isSse(head: string): boolean {
  return (
    /^\s*(:|(event|data|id|retry)\s*:)/i.test(head) &&
    /message_(start|delta|stop)|content_block_|"type"\s*:\s*"(error|ping)"/i.test(head)
  );
}

/** Reads any number of streamed replies in a row, holding only one at a time. */
export async function* readSse(
  chunks: Chunks,
  reading: Reading,
  firstLine = 1,
): AsyncGenerator<Found> {
  const lines = new LineWindow();
  const { inspector, ready } = new EventReplies(inLines(lines), reading, firstLine);
  for await (const chunk of chunks) {
    lines.push(chunk, inspector.line);
    inspector.push(chunk);
    for (const found of ready.splice(0)) yield found;
  }
  inspector.end();
  for (const found of ready) {
    // A code fence below a pasted stream is as harmless as the one above it.
    yield {
      ...found,
      findings: found.findings.filter(
        ({ rule, message }) => rule !== "stray-line" || !message.startsWith('Found "```"'),
      ),
    };
  }
}
