/** Every kind of source, and what its ways of ending mean. */
import { ENDED, endingBy, type Ending } from "../fold/ending.js";
import type { HttpHead } from "../fold/failure.js";
import { isChunk, type Chunk } from "../sse/utf8.js";
import { readerOf, type Closable, type Many, type Reader } from "../support/reader.js";

/** An event that was parsed elsewhere: by an SDK, from a WebSocket, out of a log. */
export interface ParsedEvent {
  type: string;
}

/** A response, or its body in any usual form. */
export type BodySource = Response | Chunk | Many<Chunk>;

/** A body, or events that are already parsed. */
export type Source = BodySource | Many<Chunk | ParsedEvent>;

export function responseOf(source: unknown): Response | undefined {
  const isResponse =
    typeof (source as HttpHead | undefined)?.headers?.get === "function" &&
    "body" in (source as object);
  return isResponse ? (source as Response) : undefined;
}

export function readerFor(source: Source): Reader<unknown> {
  const response = responseOf(source);
  const body = response ? (response.body ?? []) : source;
  return readerOf<unknown>(isChunk(body) ? [body] : (body as Many<unknown>));
}

/** The official SDK's streams end quietly when they are aborted, and abort themselves when they fail. */
export function endingOf(source: Source, thrown?: { error: unknown }): Ending {
  const signal = (source as Closable).controller?.signal;
  if (!thrown) return signal?.aborted ? endingBy(undefined, signal) : ENDED;
  const { error } = thrown;
  return endingBy(
    error,
    signal?.reason === error ? signal : null,
    Boolean(responseOf(source)?.url),
  );
}
