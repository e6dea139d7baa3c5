/** The three stages as separate steps. `Reply` is the same three, fused. */
import { FoldError } from "../fold-error.js";
import { Ledger, noContents, type Interruption } from "../fold/ledger.js";
import { Reply } from "../fold/reply.js";
import type { StreamEvent } from "../generated/types.js";
import { limitsOf, type CheckOptions, type Limits } from "../options.js";
import type { Diagnostic, Outcome, Position } from "../outcome.js";
import { Framer, type Frame, type FrameSink } from "../sse/framer.js";
import { isChunk } from "../sse/utf8.js";
import { EventReader } from "../wire/event-reader.js";
import { refuse } from "../wire/limits.js";
import type { Step } from "./intake.js";

/** An event that has passed validation. Only `EventStream` makes these. */
export class CheckedEvent {
  constructor(
    readonly event: StreamEvent,
    readonly at: Position,
    /** The warnings since the event before. */
    readonly diagnostics: Diagnostic[],
    /** About how many characters it holds. */
    readonly size: number,
  ) {}
}

/** Ends a ledger. If the stage before failed, its verdict stands here too. */
function inherit(ledger: Ledger, interruption: Interruption): void {
  if (!(interruption.error instanceof FoldError)) return ledger.interrupt(interruption);
  const { outcome } = interruption.error;
  if (ledger.decided) return;
  if (outcome.at?.line !== undefined || outcome.at?.event !== undefined) moveTo(ledger, outcome.at);
  for (const diagnostic of outcome.diagnostics)
    if (diagnostic.rule !== "truncated") ledger.add(diagnostic);
  if (outcome.status === "truncated") ledger.interrupt(outcome.cause);
  if (outcome.status === "aborted") ledger.interrupt({ kind: "aborted", error: outcome.reason });
}

function moveTo(ledger: Ledger, { event, line }: Position): void {
  ledger.event = event;
  ledger.line = line;
}

export class FramingStep implements Step, FrameSink {
  readonly ledger = new Ledger();
  /** Counts the frames that are not pings. */
  progress = 0;

  readonly #limits: Limits;
  readonly #framer: Framer;
  readonly #emit: (frame: Frame) => void;
  #frames = 0;

  constructor(options: CheckOptions, emit: (frame: Frame) => void) {
    this.#limits = limitsOf(options);
    this.#framer = new Framer(this, this.#limits.eventBytes);
    this.#emit = emit;
  }

  get closed(): boolean {
    return this.ledger.decided;
  }

  push(input: unknown): void {
    if (!isChunk(input)) throw new TypeError("FrameStream takes bytes or strings.");
    this.#framer.push(input);
  }

  frame(frame: Frame): void {
    this.#frames++;
    if (frame.name !== "ping") this.progress++;
    this.#emit(frame);
  }

  oversized(line: number): void {
    moveTo(this.ledger, { event: this.#frames, line });
    refuse("eventBytes", this.#limits, this.ledger);
  }

  end(interruption: Interruption): void {
    this.#framer.end();
    // Whether the frames make a whole reply is for the next stage to say.
    this.ledger.finished = interruption.kind === "ended";
    this.ledger.interrupt(interruption);
  }

  outcome(): Outcome {
    return this.ledger.outcome(noContents());
  }
}

export class ValidatingStep implements Step {
  readonly ledger: Ledger;
  progress = 0;

  readonly #reader: EventReader;
  readonly #emit: (checked: CheckedEvent) => void;

  constructor(options: CheckOptions, emit: (checked: CheckedEvent) => void) {
    this.ledger = new Ledger(options.strict);
    this.#reader = new EventReader(this.ledger, limitsOf(options));
    this.#emit = emit;
  }

  get closed(): boolean {
    return this.ledger.decided;
  }

  push(input: unknown): void {
    const { ledger } = this;
    if (isChunk(input))
      throw new TypeError("EventStream takes frames. Pipe bytes through a FrameStream first.");
    const event = isFrame(input) ? this.#reader.frame(input) : this.#reader.parsed(input);
    if (!event) return;
    if (event.type !== "ping") this.progress++;
    this.#emit(new CheckedEvent(event, ledger.position(), ledger.take(), this.#reader.size));
    ledger.observe(event);
  }

  end(interruption: Interruption): void {
    inherit(this.ledger, interruption);
  }

  outcome(): Outcome {
    return this.ledger.outcome(noContents());
  }
}

function isFrame(input: unknown): input is Frame {
  const { name, data, type } = Object(input) as Partial<Frame> & { type?: unknown };
  return typeof name === "string" && typeof data === "string" && type === undefined;
}

/** A reply that also takes the output of a `ValidatingStep`. */
export class FoldingStep extends Reply {
  override push(input: unknown): void {
    if (!(input instanceof CheckedEvent)) return super.push(input);
    moveTo(this.ledger, input.at);
    for (const diagnostic of input.diagnostics) this.ledger.add(diagnostic);
    this.validated(input.event, input.size);
  }

  override end(interruption: Interruption): void {
    super.end(interruption);
    inherit(this.ledger, interruption);
  }
}
