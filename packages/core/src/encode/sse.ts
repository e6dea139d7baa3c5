import type { StreamEvent } from "../generated/types.js";
import { toJson } from "../support/digits.js";

function frameOf(event: StreamEvent): string {
  if (/[\r\n]/.test(event.type)) throw new TypeError("An event's type cannot hold a line break.");
  return `event: ${event.type}\ndata: ${toJson(event)}\n\n`;
}

/** Events as the bytes of a `text/event-stream` body. */
export function toSse(events: Iterable<StreamEvent>): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(Array.from(events, frameOf).join(""));
}

/** The same as a stream, with one event in each chunk. Events are taken as they are read. */
export function toSseStream(
  events: Iterable<StreamEvent> | AsyncIterable<StreamEvent>,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  const iterator =
    Symbol.asyncIterator in events ? events[Symbol.asyncIterator]() : events[Symbol.iterator]();
  return new ReadableStream(
    {
      async pull(controller) {
        const next = await iterator.next();
        if (next.done) controller.close();
        else controller.enqueue(toSse([next.value]));
      },
      async cancel() {
        await iterator.return?.();
      },
    },
    { highWaterMark: 0 },
  );
}
