import { FoldError, errorFor } from "../fold-error.js";
import type { FoldOptions } from "../options.js";
import { Intake, type Step } from "./intake.js";

// A source that fails throws away what it has queued, so a little is read ahead of a slow reader.
const INPUTS_AHEAD = 16;
const OUTPUTS_AHEAD = 512;

/**
 * Carries a step's output to a reader that takes its time. The reader gets every output first and
 * the failure after, which a `TransformStream` cannot promise: its errors discard its queue.
 */
export class Relay<Output> {
  readonly intake: Intake;

  readonly #step: Step;
  readonly #signal: FoldOptions["signal"];
  #queue: Output[] = [];
  #delivered = 0;
  #inputsAhead = 0;
  #misuse: { error: unknown } | undefined;
  #onReady: (() => void) | undefined;
  #wakeWriter: (() => void) | undefined;

  constructor(options: FoldOptions, makeStep: (emit: (output: Output) => void) => Step) {
    this.#signal = options.signal;
    this.#step = makeStep((output) => this.#queue.push(output));
    this.intake = new Intake(this.#step, options, () => this.#wakeBoth());
  }

  /** Gives a promise if the writer should wait for the reader. */
  write(input: unknown): Promise<void> | undefined {
    this.intake.write(input);
    if (this.#queue.length > 0) this.#wakeReader();
    if (this.#queue.length === 0 || this.intake.ended) return undefined;
    if (++this.#inputsAhead < INPUTS_AHEAD && this.#queue.length < OUTPUTS_AHEAD) return undefined;
    return new Promise((resolve) => (this.#wakeWriter = resolve));
  }

  /** Whether `take` has an answer. */
  get isReady(): boolean {
    return this.#queue.length > 0 || this.intake.ended;
  }

  /** Calls back, once, as soon as it has one. Only now does the clock of the timeouts run. */
  whenReady(callback: () => void): void {
    this.#onReady = callback;
    this.intake.watchdog.resume();
  }

  /** The next output, or `undefined` after the last. Throws in its place if the reply is not good. */
  take(): Output | undefined {
    if (this.#queue.length === 0) return this.#conclude();
    if (this.#signal?.aborted) {
      // What is queued is not wanted, even if the rest of the reply happens to be in it.
      const { message, unfinished, inputs, unfolded, diagnostics } = this.#step.outcome();
      const reason: unknown = this.#signal.reason;
      const warnings = diagnostics.filter(({ severity }) => severity === "warning");
      throw new FoldError({
        status: "aborted",
        reason,
        message,
        unfinished,
        inputs,
        unfolded,
        diagnostics: warnings,
      });
    }
    const output = this.#queue[this.#delivered++];
    if (this.#delivered === this.#queue.length) {
      this.#queue = [];
      this.#delivered = this.#inputsAhead = 0;
      this.#wakeWriter?.();
    }
    return output;
  }

  /** The reader has left, or the caller's misuse is to be thrown to it. */
  abandon(misuse?: { error: unknown }): void {
    this.#misuse ??= misuse;
    this.intake.abandon();
    this.#wakeBoth();
  }

  #conclude(): undefined {
    if (this.#misuse) throw this.#misuse.error;
    const error = errorFor(this.#step.outcome());
    if (error) throw error;
    return undefined;
  }

  #wakeReader(): void {
    const callback = this.#onReady;
    if (!callback) return;
    this.#onReady = undefined;
    this.intake.watchdog.pause();
    callback();
  }

  #wakeBoth(): void {
    this.#wakeReader();
    this.#wakeWriter?.();
  }
}
