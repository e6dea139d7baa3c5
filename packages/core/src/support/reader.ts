/** Streams and iterables, behind one way to read them and to let them go. */

export type Many<Item> = ReadableStream<Item> | AsyncIterable<Item> | Iterable<Item>;

export interface Reader<Item> {
  read: () => Promise<IteratorResult<Item, unknown>> | IteratorResult<Item, unknown>;
  /** It never throws: the outcome is decided, and a source that fails to close cannot change it. */
  cancel: () => void;
}

/** Things with which the makers of async iterables let go of a connection. */
export interface Closable {
  /** Node's streams. */
  destroy?: () => void;
  /** The official SDKs' streams. */
  controller?: Partial<AbortController>;
}

export function readerOf<Item>(items: Many<Item>): Reader<Item> {
  const many = Object(items) as Partial<
    ReadableStream<Item> & AsyncIterable<Item> & Iterable<Item>
  > &
    Closable;
  if (many.locked) throw new TypeError("This body has already been read, or is being read.");
  const reader = many.getReader?.();
  if (reader) return { read: () => reader.read(), cancel: quietly(() => reader.cancel()) };

  const iterator = many[Symbol.asyncIterator]?.() ?? many[Symbol.iterator]?.();
  if (!iterator) {
    throw new TypeError(
      "Expected a Response, a stream, an iterable, bytes or a string. Await a promise first.",
    );
  }
  return {
    read: () => iterator.next(),
    cancel: quietly(() => {
      // `return` waits its turn behind a pending `next`, which on a silent connection never ends.
      many.destroy?.();
      many.controller?.abort?.();
      return iterator.return?.();
    }),
  };
}

const quietly = (action: () => unknown) => (): void =>
  void new Promise((resolve) => resolve(action())).catch(() => {});
