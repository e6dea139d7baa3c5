/** The request that follows a reply, with all that the API wants carried over. */
import type { ContentBlock, Message } from "../generated/types.js";
import type { Outcome } from "../fold/outcome.js";
import type { ToolCall } from "./calls.js";
import { blocksOf, isSignedSummary, sendsToken, type Body, type Turn } from "./progress.js";
import { sendableBlocks } from "./turn.js";

export const assistantSays = (content: ContentBlock[]): Turn[] =>
  content.length > 0 ? [{ role: "assistant", content }] : [];

export function withContent(outcome: Outcome, content: ContentBlock[]): Outcome {
  return { ...outcome, message: { ...outcome.message!, content } };
}

export function resumptionToken({ stop_details: details }: Message): string | undefined {
  const resumption = details && "resumption" in details ? details.resumption : undefined;
  return resumption?.type === "available" ? resumption.token : undefined;
}

/**
 * The open turn and the reply, without what the API would refuse. They are judged together, since a
 * reply can answer or supersede the blocks before it. They stay apart where they can be counted so.
 */
export function replyTurns(
  request: Body,
  open: Turn[],
  outcome: Outcome,
  moreCalls: ToolCall[] = [],
): Turn[] {
  const content = [...open.flatMap(blocksOf), ...outcome.message!.content];
  const whole = sendableBlocks(withContent(outcome, content), moreCalls);
  if (sendsToken(request)) return assistantSays(whole);

  const kept = new Set(whole);
  const earlier = open.flatMap((turn) =>
    assistantSays(blocksOf(turn).filter((block) => block.type === "text" || kept.has(block))),
  );
  return [...earlier, ...assistantSays(sendableBlocks(outcome, moreCalls))];
}

/** The server keeps no reply that a fallback model wrote. */
export const isKeptInThread = ({ status, message }: Outcome): boolean =>
  status === "complete" &&
  !message.usage?.iterations?.some(({ type }) => type === "fallback_message");

export interface Sequel {
  /** They take the place of the request's open turn. */
  turns: Turn[];
  /** What the user says to them. */
  answer?: Turn | undefined;
  /** Whether a thread goes on from the reply, rather than being sent again from its start. */
  followsThread: boolean;
}

export function nextRequest(
  request: Body,
  open: Turn[],
  message: Message,
  { turns, answer, followsThread }: Sequel,
): Body {
  // A credit token and a request for a summary hold for one request.
  const { fallback_credit_token: _credit, compaction: _compaction, ...next } = request;
  const added = answer ? [answer] : [];

  const id = message.container?.id;
  if (id)
    next.container =
      next.container && typeof next.container === "object" ? { ...next.container, id } : id;

  const token = resumptionToken(message);
  if (token) next.resumption = { ...next.resumption, type: "enabled", token };
  // While resumption is enabled, only a token can carry on an open turn.
  else if (next.resumption?.type === "enabled")
    next.resumption = {
      type: answer || message.stop_reason === "compaction" ? "enabled" : "disabled",
    };

  if (followsThread) {
    const { system: _system, tools: _tools, ...rest } = next;
    const thread = { type: "continue", previous_message_id: message.id };
    return { ...rest, thread, messages: added };
  }
  const history = request.messages.slice(0, request.messages.length - open.length);
  return { ...next, messages: [...(fromSignedSummary(turns) ?? [...history, ...turns]), ...added] };
}

/** A signed summary must open the conversation, in place of all that came before it. */
function fromSignedSummary(turns: Turn[]): Turn[] | undefined {
  const at = turns.findLastIndex((turn) => blocksOf(turn).some(isSignedSummary));
  if (at < 0) return undefined;
  const blocks = blocksOf(turns[at]!);
  return [
    ...assistantSays(blocks.slice(blocks.findLastIndex(isSignedSummary))),
    ...turns.slice(at + 1),
  ];
}
