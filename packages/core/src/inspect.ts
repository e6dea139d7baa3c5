/** `@deltafold/core/inspect`: the fold as a checker of recordings needs it. */
import { Reply } from "./fold/reply.js";
import type { Delta, StreamEvent } from "./generated/types.js";
import { limitsOf, type CheckOptions } from "./options.js";
import type { Diagnostic, Outcome, Position } from "./outcome.js";
import { Framer, type Frame, type Taken } from "./sse/framer.js";
import { lenientUtf8, wasMalformed, type Chunk } from "./sse/utf8.js";
import { isObject, tryParse } from "./support/values.js";
import { isKnownEvent } from "./wire/event-reader.js";
import { FastPath, JSON_LINES } from "./wire/fast-path.js";

export { fromJson } from "./wire/json.js";

export interface InspectorOptions extends Pick<CheckOptions, "limits"> {
  /** Called for each reply, in order. */
  onReply(outcome: Outcome): void;
  /** Called for each valid event of the coming reply. */
  onEvent?: ((event: StreamEvent, at: Position) => void) | undefined;
  /** Whether `onEvent` is called for deltas too. */
  withDeltas?: boolean | undefined;
  /** The number of the first line, where the input is part of a larger file. Default: 1. */
  firstLine?: number | undefined;
}

/**
 * Folds any number of replies in a row. Unlike `fold`, it goes on checking frames and shapes past a
 * reply's first error. A new reply begins only after `message_stop` or `error`, so a retry that was
 * spliced into a broken stream stays an error.
 */
export class Inspector {
  readonly #options: InspectorOptions;
  readonly #framer: Framer;
  readonly #jsonDeltas: FastPath;
  #reply: Reply;
  #endedBy: "message_stop" | "error" | undefined;
  /** The number of the last event that was valid. */
  #lastValid: number | undefined;

  constructor(options: InspectorOptions) {
    const { eventBytes } = limitsOf(options);
    const sink = {
      closed: false,
      frame: (frame: Frame) => this.#frame(frame),
      takesJoined: (index: number, type: Delta["type"], size: number) =>
        !options.withDeltas && !this.#endedBy && this.#reply.takesJoined(index, type, size),
      event: (event: StreamEvent, line: number, count: number) =>
        this.#replyFor(event).event(event, line, count),
      oversized: (line: number) => this.#reply.oversized(line),
    };
    this.#options = options;
    this.#framer = new Framer(sink, eventBytes, new FastPath(sink, eventBytes), options.firstLine);
    this.#jsonDeltas = new FastPath(sink, eventBytes, JSON_LINES);
    this.#reply = this.#newReply();
  }

  /** The line on which the next chunk of `push` begins. */
  get line(): number {
    return this.#framer.line;
  }

  /** Takes server-sent events as bytes or text, cut anywhere. */
  push(chunk: Chunk): void {
    this.#framer.push(chunk);
  }

  /** Takes the JSON of one event that came with no SSE framing, as in a log. */
  pushJson(json: string | Uint8Array, line: number): void {
    const data = typeof json === "string" ? json : lenientUtf8.decode(json);
    const isMalformed = typeof json !== "string" && wasMalformed(json, data);
    this.#replyFor(this.#endedBy && peek(data)).json({
      data,
      line,
      ...(isMalformed && { malformed: true }),
    });
  }

  /**
   * Takes the deltas on the JSON lines from `start`, if they are in the API's own form, several
   * times as fast as `pushJson`. Says where they end and how many they are.
   */
  pushJsonDeltas(bytes: Uint8Array, start: number, line: number): Taken | undefined {
    return this.#jsonDeltas.take(bytes, start, line);
  }

  /** Takes one event that is already parsed. */
  pushEvent(event: unknown, line?: number): void {
    this.#replyFor(event).parsed(event, line);
  }

  /**
   * Ends the input, and gives the last reply. There is always one, even if the input was empty.
   * `fault` is an error in the carrier that kept the rest from being read.
   */
  end(fault?: Diagnostic): void {
    this.#framer.end();
    if (fault) {
      const { ledger } = this.#reply;
      [ledger.event, ledger.line] = [(ledger.event ?? -1) + 1, undefined];
      ledger.add({ ...fault, ...ledger.position() });
    }
    this.#handOver();
  }

  #frame(frame: Frame): void {
    const event = this.#endedBy && (frame.name === "error" ? { type: "error" } : peek(frame.data));
    this.#replyFor(event).frame(frame);
  }

  #replyFor(event: unknown): Reply {
    const type = this.#endedBy && isObject(event) ? event.type : undefined;
    const followsError =
      this.#endedBy === "error" &&
      typeof type === "string" &&
      type !== "ping" &&
      isKnownEvent(type);
    if (type === "message_start" || type === "error" || followsError) {
      this.#handOver();
      this.#reply = this.#newReply();
    }
    return this.#reply;
  }

  #newReply(): Reply {
    const reply = new Reply({ limits: this.#options.limits });
    this.#endedBy = this.#lastValid = undefined;
    reply.onRead = (event) => {
      if (event.type === "message_stop" || event.type === "error") this.#endedBy ??= event.type;
      this.#lastValid = reply.ledger.event;
      const { onEvent, withDeltas } = this.#options;
      if (withDeltas || event.type !== "content_block_delta")
        onEvent?.(event, reply.ledger.position());
    };
    return reply;
  }

  #handOver(): void {
    const { ledger, draft } = this.#reply;
    const outcome = this.#reply.outcome();
    // If the last event is the faulty one, it may have been the missing message_stop.
    const isCutToo = draft && !this.#endedBy && this.#lastValid === ledger.event;
    if (outcome.status === "invalid" && isCutToo)
      outcome.diagnostics.push(ledger.truncation("ended"));
    this.#options.onReply(outcome);
  }
}

/** Enough of an event to tell its type. The usual start of a reply is known without parsing it. */
function peek(json: string): unknown {
  return json.startsWith('{"type":"message_start",') ? { type: "message_start" } : tryParse(json);
}
export { digitsAt, withDigitsOf } from "./support/digits.js";
