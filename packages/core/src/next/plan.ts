import type { Message } from "../generated/types.js";
import type { Outcome } from "../fold/outcome.js";
import { requireOutcome, type ToolCall } from "./calls.js";
import { Planner } from "./planner.js";
import type { Body } from "./progress.js";

/** Why a plan gives up. docs/agent-loops.md says what each means. */
export type GiveUpReason =
  | "aborted"
  | "invalid-reply"
  | "not-retryable"
  | "retries-exhausted"
  | "refusal"
  | "schema-failure"
  | "context-window"
  | "max-tokens"
  | "too-many-continuations"
  | "too-many-invalid-calls"
  | "side-effects"
  | "no-stop-reason"
  | "no-summary"
  | "thread-lost";

/** What planning needs of the caller's own type for a request. */
interface AnyRequest {
  messages: readonly { role: string; content?: unknown }[];
}

export interface ToolResult {
  type: "tool_result";
  tool_use_id: string;
}

/** What `nextStep` says to do after a reply. It narrows on `action`. */
export type Plan<Request = AnyRequest> =
  /** The whole answer, with parts that were continued joined. Its `usage` is the last part's. */
  | { action: "done"; message: Message }
  | {
      action: "run-tools";
      calls: ToolCall[];
      /** The next request, given a `tool_result` block for each of `calls`. */
      withResults: <Result extends ToolResult>(results: readonly Result[]) => Request;
    }
  /** Wait `delayMs`, then send `request`. */
  | { action: "retry" | "continue" | "answer-invalid-call"; request: Request; delayMs: number }
  | { action: "give-up"; reason: GiveUpReason; error: Error };

/** What `nextStep` needs besides the outcome: the request, and how often to try again. */
export interface PlanOptions<Request = AnyRequest> {
  /** The body that was sent. */
  request: Request;
  /** How many plans in a row, up to this one, have said `retry`. Default: 0. */
  failures?: number | undefined;
  /** Default: 2. */
  maxRetries?: number | undefined;
  /** How many times one answer may be continued after a cut or a pause. Default: 16. */
  maxContinuations?: number | undefined;
}

/** What to do after a reply. It is pure, so its delays have no jitter: add your own. */
export function nextStep<Request extends AnyRequest>(
  outcome: Outcome,
  options: PlanOptions<Request>,
): Plan<Request> {
  requireOutcome(outcome);
  if (!Array.isArray(options?.request?.messages)) {
    throw new TypeError(
      "nextStep needs the body that was sent, with its messages: nextStep(outcome, { request }).",
    );
  }
  // The next request differs from the caller's only by what the API itself returned for it.
  return new Planner(
    outcome,
    options as unknown as PlanOptions<Body>,
  ).plan() as Plan<unknown> as Plan<Request>;
}
