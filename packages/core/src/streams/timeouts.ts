import {
  DEFAULT_IDLE_TIMEOUT,
  LONGEST_DELAY,
  positive,
  type FoldOptions,
} from "../support/options.js";

/** How long a connection may stay open after `message_stop`, in case more is on its way. */
const GRACE_AFTER_STOP = 1000;

/**
 * The timeouts of one reply. Its clock runs only while someone is waiting for input, so a slow
 * reader is never taken for an idle source. Input moves deadlines and touches no timer: the one
 * timer, on waking early, goes back to sleep.
 */
export class Timeouts {
  readonly #idleTimeout: number;
  readonly #progressTimeout: number;
  readonly #expire: (kind: "idle" | "stalled") => void;

  /** Deadlines, in milliseconds waited. */
  #idleAt: number;
  #stalledAt: number;
  #graceEndsAt = Infinity;

  #waitedBefore = 0;
  #waitingSince: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: FoldOptions, expire: (kind: "idle" | "stalled") => void) {
    this.#idleAt = this.#idleTimeout = positive(
      "idleTimeout",
      options.idleTimeout,
      DEFAULT_IDLE_TIMEOUT,
    );
    this.#stalledAt = this.#progressTimeout = positive(
      "progressTimeout",
      options.progressTimeout,
      Infinity,
    );
    this.#expire = expire;
  }

  resume(): void {
    this.#waitingSince ??= performance.now();
    if (this.#timer === undefined) this.#sleep();
  }

  pause(): void {
    this.#waitedBefore = this.#waited();
    this.#waitingSince = undefined;
  }

  stop(): void {
    this.#waitingSince = undefined;
    clearTimeout(this.#timer);
  }

  /** Takes note of some input. */
  heard(progressed: boolean, isComplete: boolean): void {
    const now = this.#waited();
    this.#idleAt = now + this.#idleTimeout;
    if (progressed) this.#stalledAt = now + this.#progressTimeout;
    if (isComplete && this.#graceEndsAt === Infinity) {
      this.#graceEndsAt = now + GRACE_AFTER_STOP;
      // Setting the new timer first spares Node two calls into its event loop.
      const old = this.#timer;
      this.#sleep();
      clearTimeout(old);
    }
    // A source that always has more ready never lets a timer run.
    if (now >= this.#stalledAt || now >= this.#graceEndsAt) this.#expire("stalled");
  }

  #waited(): number {
    const since = this.#waitingSince;
    return this.#waitedBefore + (since === undefined ? 0 : performance.now() - since);
  }

  #left(): number {
    return Math.min(this.#idleAt, this.#stalledAt, this.#graceEndsAt) - this.#waited();
  }

  #sleep(): void {
    const left = this.#left();
    if (left < Infinity)
      this.#timer = setTimeout(() => this.#wake(), Math.min(Math.ceil(left), LONGEST_DELAY));
  }

  #wake(): void {
    this.#timer = undefined;
    if (this.#waitingSince === undefined) return;
    if (this.#left() > 0) this.#sleep();
    else this.#expire(this.#idleAt <= this.#stalledAt ? "idle" : "stalled");
  }
}
