/** Every kind of source, behind one way to read it. */
import { ENDED, endingBy, type Ending } from "../fold/ending.js";
import type { HttpHead } from "../fold/failure.js";
import { isChunk, type Chunk } from "../sse/utf8.js";

/** An event that was parsed elsewhere: by an SDK, from a WebSocket, out of a log. */
export interface ParsedEvent {
  type: string;
}

type Many<Item> = ReadableStream<Item> | AsyncIterable<Item> | Iterable<Item>;

/** A response, or its body in any usual form. */
export type BodySource = Response | Chunk | Many<Chunk>;

/** A body, or events that are already parsed. */
export type Source = BodySource | Many<Chunk | ParsedEvent>;

interface Next {
  done?: boolean;
  value?: unknown;
}

interface Reader {
  read: () => Promise<Next> | Next;
  /** It never throws: the outcome is decided, and a source that fails to close cannot change it. */
  cancel: () => void;
  /** What it means that the source is done, and that it threw. */
  ending: () => Ending;
  endingBy: (error: unknown) => Ending;
}

/** Things with which the makers of async iterables let go of a connection. */
interface Closable {
  /** Node's streams. */
  destroy?: () => void;
  /** The official SDK's streams. */
  controller?: Partial<AbortController>;
}

export function responseOf(source: unknown): Response | undefined {
  const isResponse =
    typeof (source as HttpHead | undefined)?.headers?.get === "function" &&
    "body" in (source as object);
  return isResponse ? (source as Response) : undefined;
}

export function readerFor(source: Source): Reader {
  const response = responseOf(source);
  const body = response ? (response.body ?? []) : source;
  const many = Object(isChunk(body) ? [body] : body) as Partial<
    ReadableStream & AsyncIterable<unknown> & Iterable<unknown>
  > &
    Closable;
  if (many.locked) throw new TypeError("This body has already been read, or is being read.");
  if (many.getReader) {
    const reader = many.getReader();
    return {
      read: () => reader.read(),
      cancel: () => void quietly(() => reader.cancel()),
      ending: () => ENDED,
      endingBy: (error) => endingBy(error, undefined, Boolean(response?.url)),
    };
  }

  const iterator = many[Symbol.asyncIterator]?.() ?? many[Symbol.iterator]?.();
  if (!iterator) {
    throw new TypeError(
      "Expected a Response, a stream, an iterable, bytes or a string. Await a promise first.",
    );
  }
  // The official SDK's streams end quietly when they are aborted, and abort themselves when they fail.
  const signal = many.controller?.signal;
  return {
    read: () => iterator.next(),
    cancel: () =>
      void quietly(() => {
        // `return` waits its turn behind a pending `next`, which on a silent connection never ends.
        many.destroy?.();
        many.controller?.abort?.();
        return iterator.return?.();
      }),
    ending: () => (signal?.aborted ? endingBy(undefined, signal) : ENDED),
    endingBy: (error) => endingBy(error, signal?.reason === error ? signal : undefined),
  };
}

async function quietly(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch {
    // See `Reader.cancel`.
  }
}
