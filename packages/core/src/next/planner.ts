/** Which step follows which ending. */
import { FoldError } from "../fold/fold-error.js";
import type { ContentBlock, Message } from "../generated/types.js";
import type { Outcome, UnfinishedCall } from "../fold/outcome.js";
import { show } from "../support/wording.js";
import { runnableCalls, type ToolCall } from "./calls.js";
import { invalidCallResult, standIn } from "./invalid-calls.js";
import {
  assistantSays,
  isKeptInThread,
  nextRequest,
  replyTurns,
  resumptionToken,
  withContent,
} from "./next-request.js";
import type { GiveUpReason, Plan, PlanOptions, ToolResult } from "./plan.js";
import {
  GO_ON,
  answersInvalidCalls,
  blocksOf,
  continuesThread,
  isSignedSummary,
  joinParts,
  lacksStart,
  note,
  openTurnsIn,
  progressOf,
  type Body,
  type Progress,
  type Turn,
} from "./progress.js";
import {
  isServerCall,
  isServerResult,
  mayHaveEffects,
  unansweredServerCalls,
} from "./server-calls.js";
import { sendableBlocks } from "./turn.js";

const FIRST_DELAY = 500;
const LONGEST_BACKOFF = 8000;
const LONGEST_DELAY_HEEDED = 3_600_000;
const MOST_INVALID_ANSWERS = 3;

const REASON_BY_STOP: Partial<Record<string, GiveUpReason>> = {
  refusal: "refusal",
  schema_enforcement_failed: "schema-failure",
  model_context_window_exceeded: "context-window",
};

export class Planner {
  private readonly outcome: Outcome;
  private readonly request: Body;
  private readonly failures: number;
  private readonly mayRetry: boolean;
  private readonly maxContinuations: number;
  private readonly progress: Progress;
  /** The parts that this reply carries straight on from. */
  private readonly open: Turn[];

  constructor(
    outcome: Outcome,
    { request, failures = 0, maxRetries = 2, maxContinuations = 16 }: PlanOptions<Body>,
  ) {
    this.outcome = outcome;
    this.request = request;
    this.failures = failures;
    this.mayRetry = failures < maxRetries;
    this.maxContinuations = maxContinuations;
    this.progress = progressOf(request);
    this.open = openTurnsIn(this.progress.turns);
  }

  plan(): Plan<Body> {
    const { outcome } = this;
    if (outcome.status === "aborted") return this.giveUp("aborted");
    if (outcome.status === "invalid") return this.giveUp("invalid-reply");
    if (outcome.status === "failed" && !outcome.retryable) {
      const code = outcome.error.details?.error_code as string;
      const isLost = /^thread_(not_found|already_continued|continue_in_flight)$/.test(code);
      return this.giveUp(isLost ? "thread-lost" : "not-retryable");
    }
    const stop = outcome.message?.stop_reason;
    const reason = stop && Object.hasOwn(REASON_BY_STOP, stop) && REASON_BY_STOP[stop];
    if (reason) return this.giveUp(reason, `The reply stopped with ${stop}, and cannot go on.`);
    return outcome.status === "complete" ? this.afterStop(outcome.message) : this.afterBreak();
  }

  private afterStop(message: Message): Plan<Body> {
    const { outcome, request, open, progress } = this;
    const stop = message.stop_reason;
    if (lacksStart(request, progress))
      return this.giveUp(
        "thread-lost",
        "Only the thread holds the start of this answer. Give nextStep the plan's own request, not a copy of its messages.",
      );

    const turnSoFar = [...open.flatMap(blocksOf), ...message.content];
    // A token wants the blocks back exactly as they came, and their calls wait for the turn's end.
    if (resumptionToken(message)) return this.carryOn("continue", assistantSays(turnSoFar));

    const calls = runnableCalls(withContent(outcome, turnSoFar));
    const invalid = outcome.unfinished.filter(({ type }) => type === "tool_use");
    if (calls.length > 0) return this.runTools(calls, invalid);
    if (invalid.length > 0) return this.answerInvalid(invalid);

    if (request.compaction && !message.content.some(isSignedSummary))
      return this.giveUp("no-summary", "The server was asked for a summary, and made none.");
    if (stop === "pause_turn" || stop === "compaction") return this.afterPause();
    // A request for no tokens only warms the cache.
    if (stop === "max_tokens" && request.max_tokens !== 0)
      return (
        this.askToGoOn(0) ??
        this.giveUp("max-tokens", "The reply reached max_tokens with nothing to continue from.")
      );
    if (stop === "server_timeout")
      return this.doubtEffects(message) ?? this.askToGoOn(0) ?? this.retry();
    if (outcome.unfinished.length > 0) return this.doubtEffects(message) ?? this.startAgain();
    // A relay closes a broken stream just as a careless server ends a whole one.
    if (!stop && message.content.at(-1)?.type !== "text") return this.afterBreak();
    if (!stop)
      return this.giveUp(
        "no-stop-reason",
        "The reply has no stop reason, so it may have been cut.",
      );
    const content = joinParts(progress, message.content);
    return {
      action: "done",
      message: progress.turns.length > 0 ? { ...message, content } : message,
    };
  }

  private afterPause(): Plan<Body> {
    const blocks = sendableBlocks(this.outcome, []);
    const last = blocks.at(-1);
    if (!last) return this.retry();
    const turns = replyTurns(this.request, this.open, this.outcome);
    const isRefusedAsPrefill =
      last.type === "text" &&
      unansweredServerCalls(turns.flatMap(blocksOf)).length === 0 &&
      (last.text !== last.text.trimEnd() ||
        !blocks.some((block) => isServerCall(block) || isServerResult(block)));
    if (!isRefusedAsPrefill) return this.carryOn("continue", turns);
    return this.askToGoOn(0) ?? this.retry();
  }

  private afterBreak(): Plan<Body> {
    const { message, unfinished } = this.outcome;
    if (!message) return this.retry();

    const doubt = this.doubtEffects(message);
    if (doubt) return doubt;
    if (!this.mayRetry) return this.giveUp("retries-exhausted");

    // A reply that had reached its calls or its end is asked for again. So is one that a token or a
    // thread can give again, as neither can go on from half a reply.
    const wasInText =
      !message.stop_reason &&
      unfinished.length === 0 &&
      !message.content.some(({ type }) => type === "tool_use") &&
      !this.request.resumption?.token &&
      !continuesThread(this.request);
    return (wasInText && this.askToGoOn(this.delay())) || this.startAgain();
  }

  /** With no result, a call can be neither sent back nor safely asked for again. */
  private doubtEffects(message: Message): Plan<Body> | undefined {
    // A call that the server was left to run starts as soon as the next reply does.
    const waiting = this.progress.lastTurn.flatMap(blocksOf);
    // A call that stopped with no input may have been whole, though nothing came to show it.
    const bare = this.outcome.unfinished
      .filter(({ why, raw }) => why === "cut" && raw === "")
      .map(({ type, id, name }) => ({ type, id, name, input: {} }) as ContentBlock);
    const running = unansweredServerCalls([...waiting, ...message.content, ...bare]).find(
      mayHaveEffects,
    );
    if (!running || !("name" in running)) return undefined;
    return this.giveUp(
      "side-effects",
      `The reply broke off before the result of ${show(running.name)}, which the server may have run.`,
    );
  }

  /** What the server has done is kept, so that it is not done twice. */
  private startAgain(): Plan<Body> {
    const hasResults = this.outcome.message!.content.some(isServerResult);
    return (hasResults && this.askToGoOn(this.delay())) || this.retry();
  }

  /** It asks in a user turn, since newer models, and any that think, take no prefill. */
  private askToGoOn(delayMs: number): Plan<Body> | undefined {
    const { request, outcome } = this;
    const { content, incomplete_content: withdrawn } = outcome.message!;
    const cutText = (withdrawn ?? []).flatMap((block): ContentBlock[] =>
      block.type === "incomplete_text" ? [{ ...block, type: "text" }] : [],
    );
    // Under a format each reply is a whole document, so half of one cannot be continued.
    const hasFormat = request.output_config?.format || request.output_format;
    const part = withContent(
      outcome,
      hasFormat ? content.filter(({ type }) => type !== "text") : [...content, ...cutText],
    );
    if (!sendableBlocks(part, []).some((block) => block.type === "text" || isServerResult(block)))
      return undefined;
    return this.carryOn("continue", replyTurns(request, this.open, part), goOn(), delayMs);
  }

  private answerInvalid(invalid: UnfinishedCall[]): Plan<Body> {
    if (this.progress.turns.filter(answersInvalidCalls).length >= MOST_INVALID_ANSWERS)
      return this.giveUp("too-many-invalid-calls");
    const turns = replyTurns(this.request, this.open, this.outcome, invalid.map(standIn));
    return this.carryOn("answer-invalid-call", turns, userSays(invalid.map(invalidCallResult)));
  }

  private runTools(calls: ToolCall[], invalid: UnfinishedCall[]): Plan<Body> {
    const { request, open, outcome } = this;
    const turns = replyTurns(request, open, outcome, invalid.map(standIn));
    const followsThread = Boolean(request.thread) && this.canFollowThread();
    if (continuesThread(request) && !followsThread) return this.loseThread();
    const withResults = (results: readonly ToolResult[]): Body => {
      const answer = userSays([...inOrderOf(calls, results), ...invalid.map(invalidCallResult)]);
      const next = nextRequest(request, open, outcome.message!, { turns, answer, followsThread });
      note(next.messages, { turns: [], rounds: 0, lastTurn: turns });
      return next;
    };
    return { action: "run-tools", calls, withResults };
  }

  private carryOn(
    action: "continue" | "answer-invalid-call",
    turns: Turn[],
    answer?: Turn,
    delayMs = 0,
  ): Plan<Body> {
    const { open, progress, outcome } = this;
    if (progress.rounds >= this.maxContinuations)
      return this.giveUp(
        "too-many-continuations",
        `The answer was not finished after ${progress.rounds} continuations.`,
      );
    // A new thread is sent again whole, which keeps the parts in the request.
    const followsThread = continuesThread(this.request);
    if (followsThread && !this.canFollowThread()) return this.loseThread();

    const startsOver = outcome.message!.content.some(isSignedSummary) && !this.request.compaction;
    if (
      startsOver &&
      !progress.isNoted &&
      joinParts(progress, []).some(({ type }) => type === "text")
    )
      return this.giveUp(
        "thread-lost",
        "A summary takes the place of this answer's start. Give nextStep the plan's own request, not a copy of its messages.",
      );

    const request = nextRequest(this.request, open, outcome.message!, {
      turns,
      answer,
      followsThread,
    });
    // A caller who stores its requests loses the note. Only `failures` can then count a step that
    // adds nothing to the messages.
    const addsNothing = !answer && outcome.message!.content.length === 0;
    const isUncounted = !progress.isNoted && progress.rounds > 0 && (addsNothing || startsOver);
    const earlier = progress.turns.slice(0, progress.turns.length - open.length);
    note(request.messages, {
      turns: [...earlier, ...turns, ...(answer ? [answer] : [])],
      rounds: progress.rounds + 1,
      lastTurn: turns,
    });
    return isUncounted ? this.retry(request) : { action, request, delayMs };
  }

  /** A signed summary starts a new thread. */
  private canFollowThread(): boolean {
    return isKeptInThread(this.outcome) && !this.outcome.message!.content.some(isSignedSummary);
  }

  private loseThread(): Plan<Body> {
    return this.giveUp(
      "thread-lost",
      'The thread cannot go on from this reply. Send the whole conversation with `thread: { type: "create" }`.',
    );
  }

  private retry(request = this.request): Plan<Body> {
    if (this.mayRetry) return { action: "retry", request, delayMs: this.delay() };
    const { status, message, unfinished } = this.outcome;
    const isWhole = status === "complete" && unfinished.length === 0;
    return this.giveUp(
      "retries-exhausted",
      isWhole ? `The reply stopped with ${message.stop_reason}, and made no progress.` : undefined,
    );
  }

  private delay(): number {
    const asked = (this.outcome.status === "failed" && this.outcome.retryAfterMs) || 0;
    return asked > 0 && asked <= LONGEST_DELAY_HEEDED
      ? asked
      : Math.min(FIRST_DELAY * 2 ** this.failures, LONGEST_BACKOFF);
  }

  /** With no explanation, the outcome is its own. */
  private giveUp(reason: GiveUpReason, explanation?: string): Plan<Body> {
    const { outcome } = this;
    const error = explanation ? new Error(explanation, { cause: outcome }) : new FoldError(outcome);
    return { action: "give-up", reason, error };
  }
}

const goOn = (): Turn => ({ role: "user", content: GO_ON });
const userSays = (results: object[]): Turn => ({
  role: "user",
  content: results as ContentBlock[],
});

function inOrderOf(calls: ToolCall[], results: readonly ToolResult[]): ToolResult[] {
  const byId = new Map(results.map((result) => [result.tool_use_id, result]));
  if (results.length !== calls.length || calls.some(({ id }) => !byId.has(id))) {
    const ids = calls.map(({ id }) => show(id)).join(", ");
    throw new TypeError(`withResults needs one tool_result block for each call: ${ids}.`);
  }
  return calls.map(({ id, toolset_name }) => ({
    ...(toolset_name && { toolset_name }),
    ...byId.get(id)!,
  }));
}
