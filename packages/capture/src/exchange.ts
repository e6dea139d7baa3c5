import type { Diagnostic, Outcome, Position, StreamEvent } from "#core";

/** The offending line, cut down to a window if it is long. */
export interface Excerpt {
  text: string;
  /** From 0: where the offending part of `text` begins and ends. */
  start: number;
  end: number;
}

/** A diagnostic about a capture. Its `line` is a line of the file. */
export interface Finding extends Diagnostic {
  excerpt?: Excerpt;
}

export interface Reply {
  /** `stream` for events, and `body` for one JSON message or error. */
  form: "stream" | "body";
  outcome: Outcome;
  /** A stream's valid events, under the option `keepEvents`. */
  events?: { event: StreamEvent; at: Position }[];
}

/** One request, one reply, or a request with its reply. */
export interface Exchange {
  /** The request's body, parsed. */
  request?: unknown;
  reply?: Reply;
  diagnostics: Finding[];
}

export interface CaptureOptions {
  /** Keep each stream's events, which takes memory in proportion to the stream. */
  keepEvents?: boolean | undefined;
}

/** An opened capture. Read `exchanges` once. */
export interface Capture {
  format: string;
  exchanges: AsyncIterable<Exchange>;
}
