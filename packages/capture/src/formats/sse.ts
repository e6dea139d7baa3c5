import { Inspector } from "#core/inspect";
import type { CaptureOptions, Exchange, Reply } from "../exchange.js";
import { locateInEvents } from "../locate.js";
import { LineWindow } from "../text/line-window.js";

/** Reads any number of streamed replies in a row, holding only one at a time. */
export async function* readSse(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  { keepEvents }: CaptureOptions,
  firstLine = 1,
): AsyncGenerator<Exchange> {
  const lines = new LineWindow(firstLine);
  const ready: Exchange[] = [];
  const events: Reply["events"] = [];
  const inspector = new Inspector({
    firstLine,
    onEvent: keepEvents ? (event, at) => events.push({ event, at }) : undefined,
    onReply(outcome) {
      const diagnostics = outcome.diagnostics.map((diagnostic) =>
        locateInEvents(diagnostic, lines),
      );
      ready.push({
        reply: { form: "stream", outcome, ...(keepEvents && { events: events.splice(0) }) },
        diagnostics,
      });
    },
  });
  for await (const chunk of chunks) {
    lines.push(chunk);
    inspector.push(chunk);
    yield* ready.splice(0);
  }
  inspector.end();
  yield* ready;
}
