/** How far an answer has come, as the request for its next part shows it. */
import type { ContentBlock } from "../generated/types.js";
import { isInvalidCallResult } from "./invalid-calls.js";

export interface Turn {
  role: string;
  content?: string | ContentBlock[];
}

/** The fields of a request that planning reads or writes. */
export interface Body {
  messages: Turn[];
  max_tokens?: number;
  system?: unknown;
  tools?: unknown;
  output_config?: { format?: unknown } | null;
  output_format?: unknown;
  container?: string | { id?: string | null } | null;
  compaction?: unknown;
  fallback_credit_token?: unknown;
  resumption?: { type: string; token?: string | null } | null;
  thread?: { type: string; previous_message_id?: string } | null;
}

/** Stored requests are recognised by these words, so a change must go on accepting them. */
export const GO_ON =
  "Your reply was cut off. Continue from exactly where it stopped, without repeating anything.";

export interface Progress {
  /** The turns since the caller's last one: parts of the answer, and our own replies to them. */
  turns: Turn[];
  /** How many times the request has been carried on since then. */
  rounds: number;
  /** The last assistant turn, even if only a thread holds it. It may have left the server a call to run. */
  lastTurn: Turn[];
  /** Whether this comes from a plan's note, rather than from the messages alone. */
  isNoted: boolean;
}

/**
 * Messages cannot show everything: a thread keeps earlier parts on the server, and a resumed turn is
 * one message however often it stopped. So a plan notes its progress on them, unseen by JSON.
 */
const NOTE = /* @__PURE__ */ Symbol.for("deltafold.progress");
type Noted = Turn[] & { [NOTE]?: { progress: Progress; length: number } };

/** With no note, a resumed turn is taken to have stopped once in this many blocks. */
const BLOCKS_PER_ROUND = 4;

export const blocksOf = ({ content }: Turn): ContentBlock[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

const isAssistant = ({ role }: Turn): boolean => role === "assistant";
export const continuesThread = ({ thread }: Body): boolean => thread?.type === "continue";

/** Whether a token vouches for the last assistant turn, which is then the start of the reply. */
export const sendsToken = (request: Body): boolean =>
  Boolean(request.resumption?.token || request.fallback_credit_token);

export const isSignedSummary = (block: ContentBlock): boolean =>
  block.type === "compaction" && Boolean(block.signature);

/** Callers add cache marks, which turns a string into a block. */
const asksToGoOn = (turn: Turn): boolean =>
  turn.role === "user" &&
  blocksOf(turn).every((block) => block.type === "text" && block.text === GO_ON);

export const answersInvalidCalls = (turn: Turn): boolean =>
  turn.role === "user" && blocksOf(turn).every(isInvalidCallResult);

/** The assistant messages at the end, which the API reads as one turn that is still open. */
export const openTurnsIn = (turns: Turn[]): Turn[] =>
  turns.slice(turns.findLastIndex((turn) => !isAssistant(turn)) + 1);

export function note(messages: Turn[], noted: Omit<Progress, "isNoted">): void {
  const progress: Progress = { ...noted, isNoted: true };
  Object.defineProperty(messages, NOTE, { value: { progress, length: messages.length } });
}

export function progressOf(request: Body): Progress {
  const { messages } = request;
  // A request for a summary carries nothing on, however its messages end.
  if (request.compaction) return { turns: [], rounds: 0, lastTurn: [], isNoted: false };
  const noted = (messages as Noted)[NOTE];
  // The caller may have pushed a new question since.
  if (noted?.length === messages.length) return noted.progress;

  const isOurs = (turn: Turn): boolean =>
    isAssistant(turn) || asksToGoOn(turn) || answersInvalidCalls(turn);
  const turns = messages.slice(messages.findLastIndex((turn) => !isOurs(turn)) + 1);
  if (startsWithPrefill(turns) && !(sendsToken(request) && turns.length === 1)) turns.shift();
  const resumed = request.resumption?.token ? openTurnsIn(turns).flatMap(blocksOf).length : 0;
  const rounds = turns.filter(isAssistant).length + Math.floor(resumed / BLOCKS_PER_ROUND);
  const lastTurn = openTurnsIn(messages.slice(0, messages.findLastIndex(isAssistant) + 1));
  return { turns, lastTurn, rounds: Math.max(rounds, Number(sendsToken(request))), isNoted: false };
}

/** A prefill is the caller's own text. A part that is all text is always followed by `GO_ON`. */
function startsWithPrefill([first, second]: Turn[]): boolean {
  if (!first || !isAssistant(first) || (second && !isAssistant(second))) return false;
  return blocksOf(first).every(({ type }) => type === "text");
}

/** Whether the request carries on an answer whose start only the server has. */
export function lacksStart(request: Body, { turns, isNoted }: Progress): boolean {
  return (
    !isNoted &&
    continuesThread(request) &&
    turns.length === request.messages.length &&
    turns.every(asksToGoOn)
  );
}

/** The answer so far, followed by `content`. What led up to an invalid call is no part of it. */
export function joinParts({ turns }: Progress, content: ContentBlock[]): ContentBlock[] {
  const parts = turns.slice(turns.findLastIndex(answersInvalidCalls) + 1);
  let joined: ContentBlock[] = [];
  let isAtSeam = false;
  for (const part of parts) {
    // A signed summary stands for the conversation, not for the answer.
    if (isAssistant(part)) add(blocksOf(part).filter((block) => !isSignedSummary(block)));
    isAtSeam = !isAssistant(part);
  }
  add(content);
  return joined;

  function add(blocks: ContentBlock[]): void {
    joined = isAtSeam ? acrossSeam(joined, blocks) : [...joined, ...blocks];
  }
}

/** Text that was cut becomes one block again, unless citations or other blocks keep it apart. */
function acrossSeam(before: ContentBlock[], after: ContentBlock[]): ContentBlock[] {
  const start = after.findIndex(({ type }) => type === "text");
  const [left, right] = [before.at(-1), after[start]];
  if (left?.type !== "text" || right?.type !== "text") return [...before, ...after];

  const text = right.text.slice(repeatedGap(left.text, right.text).length);
  return start > 0 || left.citations?.length || right.citations?.length
    ? [...before, ...after.with(start, { ...right, text })]
    : [...before.slice(0, -1), { ...left, text: left.text + text }, ...after.slice(1)];
}

/**
 * A model often starts with the gap between two words or paragraphs that it had already written.
 * Other white space on both sides may be an indent or an empty line that was cut in two.
 */
function repeatedGap(left: string, right: string): string {
  const gap = left.slice(left.trimEnd().length);
  const isRepeated = gap === right.slice(0, right.length - right.trimStart().length);
  return isRepeated && (gap === " " || gap === "\n\n") ? gap : "";
}
