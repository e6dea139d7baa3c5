import { updatesTo, type Update } from "../live/update.js";
import type { Frame } from "../sse/framer.js";
import type { Chunk } from "../sse/utf8.js";
import type { FoldOptions } from "../support/options.js";
import { Decoding, Framing, type CheckedEvent } from "./early-stages.js";
import { streamPipeline } from "./pipeline.js";
import type { ParsedEvent } from "./source.js";
import { StreamPair } from "./stream-pair.js";

/** The first stage: bytes to server-sent events. */
export class FrameStream extends StreamPair<Chunk, Frame> {
  constructor(options: FoldOptions = {}) {
    super(options, (emit) => new Framing(options, emit));
  }
}

/** The second stage: frames, or events parsed elsewhere, to validated events. */
export class EventStream extends StreamPair<Frame | ParsedEvent, CheckedEvent> {
  constructor(options: FoldOptions = {}) {
    super(options, (emit) => new Decoding(options, emit));
  }
}

/** The third stage: events to updates of a message. It validates those that are not yet checked. */
export class MessageStream extends StreamPair<CheckedEvent | ParsedEvent, Update> {
  constructor(options: FoldOptions = {}) {
    super(options, (emit) => streamPipeline(options, undefined, updatesTo(emit)));
  }
}

/** Bytes to updates: the three stages in one, and several times as fast as piping them together. */
export class FoldStream extends StreamPair<Chunk, Update> {
  constructor(options: FoldOptions = {}) {
    super(options, (emit) => streamPipeline(options, undefined, updatesTo(emit)));
  }
}
