import type { Delta, StreamEvent } from "../generated/types.js";
import { limitsOf, type CheckOptions, type Limits } from "../options.js";
import type { Contents, Outcome } from "../outcome.js";
import { Framer, type Frame, type FrameSink } from "../sse/framer.js";
import { isChunk } from "../sse/utf8.js";
import { EventReader } from "../wire/event-reader.js";
import { FastPath, type EventSink } from "../wire/fast-path.js";
import { refuse } from "../wire/limits.js";
import { contentsOf } from "./calls.js";
import { Draft } from "./draft.js";
import type { HttpHead } from "./failure.js";
import { Ledger, noContents, type Interruption } from "./ledger.js";
import { admit } from "./order.js";
import { finish } from "./review.js";
import { holdsMore } from "./unfolded.js";

/** What keeping one parsed event costs beyond its text, so that endless tiny ones meet the limit. */
const OBJECT_SIZE = 256;

/** One streamed reply, folded synchronously. Every way into the fold is a shell over this. */
export class Reply implements FrameSink, EventSink {
  readonly ledger: Ledger;
  readonly limits: Limits;
  draft: Draft | undefined;
  /** Counts the events that moved the message on. */
  progress = 0;
  /** Called after each event that was folded, up to `message_stop`. */
  onFolded: ((event: StreamEvent) => void) | undefined;
  /** Called for each valid event, even one that is out of order. Deltas may come joined. */
  onRead: ((event: StreamEvent) => void) | undefined;

  readonly #reader: EventReader;
  #framer: Framer | undefined;
  #size = 0;
  readonly #unfolded: Contents["unfolded"] = [];

  constructor(options: CheckOptions) {
    this.limits = limitsOf(options);
    this.ledger = new Ledger(options.strict);
    this.#reader = new EventReader(this.ledger, this.limits);
  }

  get closed(): boolean {
    return this.ledger.decided;
  }

  /** Takes bytes, text, or an event that was parsed elsewhere. */
  push(input: unknown): void {
    if (isChunk(input)) {
      const { eventBytes } = this.limits;
      this.#framer ??= new Framer(this, eventBytes, new FastPath(this, eventBytes));
      this.#framer.push(input);
    } else if (typeof input !== "object" || input === null) {
      throw new TypeError(`Expected bytes, a string or a parsed event, and got ${typeof input}.`);
    } else if (!this.closed) {
      this.parsed(input);
    }
  }

  end(interruption: Interruption): void {
    this.#framer?.end();
    // The official SDK's streams throw an API error in place of giving it as an event.
    const thrown = interruption.error as
      | Partial<HttpHead & { error: { type?: unknown } }>
      | undefined;
    if (thrown?.error?.type === "error" && !this.closed) {
      if (thrown.status && thrown.headers) this.ledger.http = thrown as HttpHead;
      this.parsed(thrown.error);
    }
    this.ledger.interrupt(interruption);
  }

  outcome(): Outcome {
    const contents = this.draft ? contentsOf(this.draft) : noContents();
    contents.unfolded = [...this.#unfolded];
    return this.ledger.outcome(contents);
  }

  frame(frame: Frame): void {
    const event = this.#reader.frame(frame);
    if (event) this.validated(event, this.#reader.size);
  }

  json(frame: Omit<Frame, "name">): void {
    const event = this.#reader.json(frame);
    if (event) this.validated(event, this.#reader.size);
  }

  parsed(value: unknown, line?: number): void {
    const event = this.#reader.parsed(value, line);
    if (event) this.validated(event, this.#reader.size);
  }

  /** Deltas may be joined if nobody watches them, and none of them could earn a diagnostic. */
  takesJoined(index: number, type: Delta["type"], size: number): boolean {
    const block = this.onFolded ? undefined : this.draft?.blocks[index];
    return block?.appendsQuietly(type) === true && this.#size + size <= this.limits.messageSize;
  }

  event(event: StreamEvent, line: number, count: number): void {
    this.#reader.advance(line, count);
    this.#fold(event, 0, false);
  }

  oversized(line: number): void {
    this.#reader.advance(line);
    refuse("eventBytes", this.limits, this.ledger);
  }

  /** Takes an event that is known to be valid, at the ledger's position. */
  validated(event: StreamEvent, size: number): void {
    this.#fold(event, size, holdsMore(event));
  }

  #fold(event: StreamEvent, size: number, hasExtras: boolean): void {
    const { ledger } = this;
    this.onRead?.(event);
    if (ledger.decided) return;
    const admitted = admit(event, this.draft, ledger);
    if (ledger.decided) return;
    if (hasExtras) this.#keepUnfolded(event, size);
    if (!admitted || !this.#grow(sizeKept(event, size))) return;

    if (event.type === "message_start") this.draft = new Draft(event.message, this.limits, ledger);
    else if (event.type === "message_stop") finish(this.draft!, ledger);
    else this.draft?.apply(event);
    if (ledger.decided) return;

    if (event.type !== "ping") this.progress++;
    ledger.observe(event);
    this.onFolded?.(event);
  }

  #keepUnfolded(value: StreamEvent, size: number): void {
    // Pings may go on for ever, so of a run of them only the last is kept.
    const replacesPing = value.type === "ping" && this.#unfolded.at(-1)?.value.type === "ping";
    if (replacesPing) this.#unfolded.pop();
    if (replacesPing || this.#grow(size + OBJECT_SIZE))
      this.#unfolded.push({ event: this.ledger.event ?? 0, value });
  }

  #grow(size: number): boolean {
    this.#size += size;
    if (this.#size > this.limits.messageSize && !this.closed)
      refuse("messageSize", this.limits, this.ledger);
    return !this.closed;
  }
}

/** About how many characters of an event stay in the message. */
function sizeKept(event: StreamEvent, size: number): number {
  if (event.type === "content_block_delta") {
    const { delta } = event;
    if (delta.type === "text_delta") return delta.text.length;
    if (delta.type === "input_json_delta") return delta.partial_json.length;
    if (delta.type === "thinking_delta") return delta.thinking.length;
    return size + OBJECT_SIZE;
  }
  return event.type === "message_start" ||
    event.type === "content_block_start" ||
    event.type === "message_delta"
    ? size
    : 0;
}
