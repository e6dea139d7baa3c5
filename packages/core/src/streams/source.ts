import { isErrorStatus, type HttpHead } from "../fold/failure.js";
import { ErrorBody } from "../fold/whole-body.js";
import type { CheckOptions } from "../options.js";
import { isChunk, type Chunk } from "../sse/utf8.js";
import type { Intake, Step } from "./intake.js";

/** An event that was parsed elsewhere: by an SDK, from a WebSocket, out of a log. */
export interface ParsedEvent {
  type: string;
}

type Many<Item> = ReadableStream<Item> | AsyncIterable<Item> | Iterable<Item>;

/** A response, or its body in any usual form. */
export type BodySource = Response | Chunk | Many<Chunk>;

/** A body, or events that are already parsed. */
export type Source = BodySource | Many<Chunk | ParsedEvent>;

interface Reader {
  read(): Promise<{ done?: boolean; value?: unknown }> | { done?: boolean; value?: unknown };
  cancel(): unknown;
}

/** Things with which the makers of async iterables let go of a connection. */
interface Closable {
  /** Node's streams. */
  destroy?: () => void;
  /** The official SDK's streams. */
  controller?: { abort?: () => void };
}

function isResponse(source: unknown): source is Response {
  return (
    typeof (source as HttpHead | undefined)?.headers?.get === "function" &&
    "body" in (source as object)
  );
}

/** The step for a body: the usual one, unless its response has an error status. */
export function stepUnder(
  http: HttpHead | undefined,
  options: CheckOptions,
  usual: () => Step,
): Step {
  const step = http && isErrorStatus(http.status) ? new ErrorBody(options) : usual();
  step.ledger.http = http;
  return step;
}

export function stepFor(source: Source, options: CheckOptions, usual: () => Step): Step {
  return stepUnder(isResponse(source) ? source : undefined, options, usual);
}

function readerFor(source: Source): Reader {
  const body = isResponse(source) ? (source.body ?? []) : source;
  const many = Object(isChunk(body) ? [body] : body) as Partial<
    ReadableStream & AsyncIterable<unknown> & Iterable<unknown>
  > &
    Closable;
  if (many.locked) throw new TypeError("This body has already been read, or is being read.");
  if (many.getReader) return many.getReader();
  const iterator = many[Symbol.asyncIterator]?.() ?? many[Symbol.iterator]?.();
  if (!iterator) {
    throw new TypeError(
      "Expected a Response, a stream, an iterable, bytes or a string. Await a promise first.",
    );
  }
  return {
    read: () => iterator.next(),
    cancel() {
      // `return` waits its turn behind a pending `next`, which on a silent connection never ends.
      many.destroy?.();
      many.controller?.abort?.();
      return iterator.return?.();
    },
  };
}

/**
 * Reads a source into an intake until either ends. `write` may return a promise, to hold the source
 * back. It rejects only on the caller's misuse, and may never settle if the source ignores being
 * cancelled, so wait for the intake and not for this.
 */
export async function pump(
  source: Source,
  intake: Intake,
  write: (input: unknown) => Promise<void> | void,
): Promise<void> {
  const reader = readerFor(source);
  intake.release = () => void cancelQuietly(reader);
  intake.open();
  while (!intake.ended) {
    let next;
    try {
      next = await reader.read();
    } catch (error) {
      return intake.fail(error);
    }
    if (next.done) return intake.end();
    const drained = write(next.value);
    if (drained) await drained;
  }
}

async function cancelQuietly(reader: Reader): Promise<void> {
  try {
    await reader.cancel();
  } catch {
    // The outcome is decided, and a source that fails to close cannot change it.
  }
}
