/** How the input ended. Every way into the fold asks here what an exception means. */
import type { HttpHead } from "./failure.js";
import type { Outcome, Truncation } from "./outcome.js";

export interface Ending {
  kind: Truncation["kind"] | "aborted";
  /** What the source threw, or the reason for an abort. */
  error?: unknown;
  /** Input that came with the ending, and is read before it. */
  last?: object;
  /** The response, if only the exception tells of it. */
  http?: HttpHead;
}

export const ENDED: Ending = { kind: "ended" };

/** What the exceptions that say more than "it broke" have. */
interface Thrown extends Partial<HttpHead> {
  name?: string;
  message?: string;
  stack?: string;
  /** The official SDK's `APIError`: the body that the server sent. */
  error?: { type?: unknown };
  /** A `FoldError`. */
  outcome?: Outcome;
}

/** The ending of a source that threw. `signal` is the one that was given to the request. */
export function endingBy(error: unknown, signal?: AbortSignal | null, isFetched = false): Ending {
  if (signal?.aborted) return { kind: "aborted", error: signal.reason };
  const thrown = Object(error) as Thrown;
  if (thrown.outcome?.status === "aborted")
    return { kind: "aborted", error: thrown.outcome.reason };
  // Older versions of the official SDK name only the class.
  const isAbort = [thrown.name, thrown.constructor?.name].some(
    (name) => name === "AbortError" || name === "APIUserAbortError",
  );
  // No transport fails with a bare string, and `fetch` fails with nothing but an `Error`.
  const isReason =
    typeof error === "string" || (isFetched && (!thrown.stack || thrown.name === "TimeoutError"));
  if (isAbort || isReason) return { kind: "aborted", error };

  // The official SDK's streams throw an API error in place of giving it as an event.
  const ending: Ending = { kind: "transport", error };
  if (thrown.status && thrown.headers?.get) ending.http = thrown as HttpHead;
  if (thrown.error?.type === "error") ending.last = thrown.error;
  else if (ending.http) ending.last = { error: { message: thrown.message } };
  return ending;
}
