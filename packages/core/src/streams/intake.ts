import type { Interruption, Ledger } from "../fold/ledger.js";
import type { FoldOptions } from "../options.js";
import type { Outcome } from "../outcome.js";
import { Watchdog } from "./watchdog.js";

/** A synchronous stage: input is pushed in, and its end is an explicit call. */
export interface Step {
  readonly ledger: Ledger;
  /** True once it wants no more input. */
  readonly closed: boolean;
  /** Rises whenever something other than a ping arrives. */
  readonly progress: number;
  push(input: unknown): void;
  end(interruption: Interruption): void;
  outcome(): Outcome;
}

/** An `AbortError` means that the caller's signal reached the source first. */
export function interruptionBy(error: unknown): Interruption {
  return {
    kind: (error as Error | undefined)?.name === "AbortError" ? "aborted" : "transport",
    error,
  };
}

/** Feeds a step from a source that takes time. It ends exactly once, and then holds nothing. */
export class Intake {
  readonly watchdog: Watchdog;
  ended = false;
  /** Lets go of the source. It is called unless the source itself has ended. */
  release: (() => void) | undefined;

  readonly #step: Step;
  readonly #signal: AbortSignal | null | undefined;
  readonly #onEnd: () => void;
  readonly #abort = (): void => this.#stopEarly({ kind: "aborted", error: this.#signal?.reason });

  constructor(step: Step, options: FoldOptions, onEnd: () => void) {
    this.#step = step;
    this.#signal = options.signal;
    this.#onEnd = onEnd;
    this.watchdog = new Watchdog(options, (kind) => this.#stopEarly({ kind }));
  }

  /** Starts to watch the signal. Call it once `release` is set. */
  open(): void {
    if (this.#signal?.aborted) this.#abort();
    else this.#signal?.addEventListener("abort", this.#abort);
  }

  write(input: unknown): void {
    if (this.ended) return;
    const step = this.#step;
    const before = step.progress;
    step.push(input);
    if (step.closed) this.#stopEarly({ kind: "ended" });
    else if (!this.ended) this.watchdog.heard(step.progress !== before, step.ledger.finished);
  }

  /** The source has ended. */
  end(): void {
    this.#finish({ kind: "ended" });
  }

  /** The source has failed. */
  fail(error: unknown): void {
    this.#finish(interruptionBy(error));
  }

  /** Nobody wants the result any more. */
  abandon(): void {
    if (this.#close()) this.release?.();
  }

  #stopEarly(interruption: Interruption): void {
    if (this.#finish(interruption)) this.release?.();
  }

  #finish(interruption: Interruption): boolean {
    if (!this.#close()) return false;
    this.#step.end(interruption);
    this.#onEnd();
    return true;
  }

  #close(): boolean {
    if (this.ended) return false;
    this.ended = true;
    this.watchdog.stop();
    this.#signal?.removeEventListener("abort", this.#abort);
    return true;
  }
}
