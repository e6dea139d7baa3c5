import type { StreamEvent } from "../generated/types.js";
import { toJson } from "../support/digits.js";
import type { Bytes } from "../support/values.js";

/** An event in our types or in another library's, such as the official SDK's. */
type AnyEvent = StreamEvent | { type: string };

export function frameOf(event: AnyEvent): string {
  if (/[\r\n]/.test(event.type)) throw new TypeError("An event's type cannot hold a line break.");
  return `event: ${event.type}\ndata: ${toJson(event)}\n\n`;
}

/** Events as the bytes of a `text/event-stream` body. */
export function toSse(events: Iterable<AnyEvent>): Bytes {
  return new TextEncoder().encode(Array.from(events, frameOf).join(""));
}

/**
 * Like `toSse`, but as a stream with one event in each chunk. It takes the next event only when the
 * reader asks for it.
 */
export function toSseStream(
  events: Iterable<AnyEvent> | AsyncIterable<AnyEvent>,
): ReadableStream<Bytes> {
  const iterator =
    Symbol.asyncIterator in events ? events[Symbol.asyncIterator]() : events[Symbol.iterator]();
  // Only the official SDK's streams have one.
  const { controller: request } = events as { controller?: Partial<AbortController> };
  return new ReadableStream(
    {
      async pull(controller) {
        const next = await iterator.next();
        if (next.done) controller.close();
        else controller.enqueue(toSse([next.value]));
      },
      // The SDK builds its message inside the `message_start` that it gave, so that cannot wait.
      async start(controller) {
        if (request) await this.pull!(controller);
      },
      async cancel() {
        // `return` waits its turn behind a pending `next`, which on a silent connection never ends.
        request?.abort?.();
        await iterator.return?.();
      },
    },
    { highWaterMark: 0 },
  );
}
