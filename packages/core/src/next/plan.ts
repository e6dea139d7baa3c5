import { FoldError } from "../fold-error.js";
import type { Message } from "../generated/types.js";
import type { Outcome, UnfinishedCall } from "../outcome.js";
import { mayAct, runnableCalls, type ToolCall } from "./calls.js";
import { assistantTurn, turnWith, type AssistantTurn } from "./turn.js";

export interface ErrorResult {
  type: "tool_result";
  tool_use_id: string;
  is_error: true;
  content: string;
}

/** Messages to append to the request before it is sent again. */
export type NextMessages = (AssistantTurn | { role: "user"; content: string | ErrorResult[] })[];

export type Plan =
  | { action: "done"; message: Message }
  /** Append `turn`, then a user turn with the results of `calls` and with `errors`. */
  | { action: "run-tools"; turn: AssistantTurn; calls: ToolCall[]; errors: ErrorResult[] }
  /** A call's input was cut or invalid. The messages tell the model so. */
  | { action: "answer-invalid-call"; messages: NextMessages }
  /** The server paused, or the text was cut. */
  | { action: "continue"; messages: NextMessages; delayMs: number }
  /** Send the same request again. */
  | { action: "retry"; delayMs: number }
  | { action: "give-up"; error: Error };

export interface PlanOptions {
  /** How many attempts in a row have failed or broken off before this one. Default: 0. */
  failures?: number | undefined;
  /** Default: 2. */
  maxRetries?: number | undefined;
}

const FIRST_DELAY = 500;
const LONGEST_DELAY = 8000;
const RAW_INPUT_QUOTED = 2000;
const GO_ON =
  "Your reply was cut off. Continue from exactly where it stopped, without repeating anything.";

/** What to do after a reply. It is pure, so its delays have no jitter: add your own. */
export function nextStep(
  outcome: Outcome,
  { failures = 0, maxRetries = 2 }: PlanOptions = {},
): Plan {
  const delayMs =
    (outcome.status === "failed" ? outcome.retryAfterMs : undefined) ??
    Math.min(FIRST_DELAY * 2 ** failures, LONGEST_DELAY);
  const retry = (why: () => Error): Plan =>
    failures < maxRetries ? { action: "retry", delayMs } : { action: "give-up", error: why() };
  if (outcome.status === "complete") return afterComplete(outcome, retry);

  const mayRecover =
    outcome.status === "truncated" || (outcome.status === "failed" && outcome.retryable);
  if (!mayRecover || failures >= maxRetries)
    return { action: "give-up", error: new FoldError(outcome) };
  // Only text can be continued. A reply that had reached its calls, or its end, is asked for again.
  const { message, unfinished } = outcome;
  const wasInText =
    !message?.stop_reason &&
    unfinished.length === 0 &&
    !message?.content.some(({ type }) => type === "tool_use");
  return (wasInText && continueText(outcome, delayMs)) || { action: "retry", delayMs };
}

function afterComplete(
  outcome: Outcome & { status: "complete" },
  retry: (why: () => Error) => Plan,
): Plan {
  const { message, unfinished } = outcome;
  const reason = message.stop_reason;
  const stopped = (): Error =>
    new Error(`The reply stopped with ${reason}, and cannot go on.`, { cause: outcome });
  if (!mayAct(outcome) || reason === "model_context_window_exceeded")
    return { action: "give-up", error: stopped() };

  const calls = runnableCalls(outcome);
  const invalid = unfinished.filter(({ type }) => type === "tool_use");
  if (calls.length + invalid.length > 0) {
    const [turn, errors] = [turnWith(outcome, invalid.map(standIn))!, invalid.map(errorResult)];
    if (calls.length > 0) return { action: "run-tools", turn, calls, errors };
    return { action: "answer-invalid-call", messages: [turn, { role: "user", content: errors }] };
  }

  if (reason === "pause_turn" || reason === "compaction") {
    const turn = assistantTurn(outcome);
    return turn ? { action: "continue", messages: [turn], delayMs: 0 } : retry(stopped);
  }
  if (reason === "max_tokens")
    return continueText(outcome, 0) ?? { action: "give-up", error: stopped() };
  if (reason === "server_timeout") return continueText(outcome, 0) ?? retry(stopped);
  return unfinished.length > 0 ? retry(() => new FoldError(outcome)) : { action: "done", message };
}

/** It asks in a user turn, since newer models, and any that think, take no prefill. */
function continueText(outcome: Outcome, delayMs: number): Plan | undefined {
  const turn = assistantTurn(outcome);
  if (!turn?.content.some(({ type }) => type === "text")) return undefined;
  return { action: "continue", messages: [turn, { role: "user", content: GO_ON }], delayMs };
}

/** An error result needs its call in the turn, and a call needs an object. This one is never run. */
function standIn({ id, name, raw }: UnfinishedCall): ToolCall {
  const start = raw.slice(0, RAW_INPUT_QUOTED).replace(/\p{Cs}/gu, "\uFFFD");
  return { type: "tool_use", id, name, input: { INVALID_JSON: start } };
}

function errorResult({ id, why }: UnfinishedCall): ErrorResult {
  const problem = why === "invalid" ? "was not one valid JSON object" : "was cut off";
  return {
    type: "tool_result",
    tool_use_id: id,
    is_error: true,
    content: `The input of this call ${problem}, so the tool was not run.`,
  };
}
