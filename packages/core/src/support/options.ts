/** Passing a limit makes the outcome `invalid`. `Infinity` lifts one. */
export interface Limits {
  /** Bytes in one event, without its line ends. Default: 64 MiB. */
  eventBytes: number;
  /** Characters kept for one message. Default: 256 Mi. */
  messageSize: number;
  /** Content blocks in one message. Default: 100,000. */
  blocks: number;
  /** Levels of nesting in any JSON. Default: 1,000. */
  depth: number;
}

export interface CheckOptions {
  /** Treat warnings as errors, except those about unknown variants. */
  strict?: boolean | undefined;
  limits?: Partial<Limits> | undefined;
}

/** The options of `fold`, and of the other functions and stages that read a reply. */
export interface FoldOptions extends CheckOptions {
  /** Ends the fold as `aborted`, and cancels the source. */
  signal?: AbortSignal | null | undefined;
  /** Milliseconds to wait for any input before ending as `truncated`. Default: 10 minutes. */
  idleTimeout?: number | undefined;
  /** Milliseconds to wait for an event that is not a ping. Default: no limit. */
  progressTimeout?: number | undefined;
}

const MEBI = 2 ** 20;
export const DEFAULT_IDLE_TIMEOUT = 600_000;
/** `setTimeout` fires at once for any longer delay. */
export const LONGEST_DELAY = 2 ** 31 - 1;

export function limitsOf({ limits = {} }: CheckOptions): Limits {
  const all = { eventBytes: 64 * MEBI, messageSize: 256 * MEBI, blocks: 100_000, depth: 1000 };
  for (const key of Object.keys(limits) as (keyof Limits)[])
    all[key] = positive(`limits.${key}`, limits[key], all[key]);
  return all;
}

export function positive(name: string, value: number | undefined, byDefault: number): number {
  if (value === undefined) return byDefault;
  if (typeof value === "number" && value > 0) return value;
  throw new RangeError(`${name} must be a number above 0, or Infinity.`);
}
