import { isCall } from "../support/is-call.js";
import { BETA_BLOCKS, type StableBlock } from "../generated/stable.js";
import type { ContentBlock } from "../generated/types.js";
import type { Outcome } from "../fold/outcome.js";
import type { JsonObject } from "../support/values.js";
import { asParam, type TurnBlock } from "./block-params.js";
import { lastFallbackIn, mayAct, requireOutcome, runnableCalls, type ToolCall } from "./calls.js";

/** A reply as an entry of the next request's `messages`. `assistantTurn` makes one. */
export interface AssistantTurn {
  role: "assistant";
  content: TurnBlock[];
}

const isThinking = (block: ContentBlock | undefined): boolean =>
  block?.type === "thinking" || block?.type === "redacted_thinking";
const isBlank = (block: ContentBlock | undefined): boolean =>
  block?.type === "text" && block.text.trim() === "";

/**
 * The reply as an assistant turn for the next request, or `undefined` if none of it can be sent back.
 * Its `tool_use` blocks are those of `runnableCalls`. Blocks that the API would refuse are left out,
 * and the rest are unchanged.
 */
export function assistantTurn(outcome: Outcome): AssistantTurn | undefined {
  requireOutcome(outcome);
  const content = sendableBlocks(outcome, []);
  const last = content.at(-1);
  // A turn that the model is to go on from may not end in white space.
  if (last?.type === "text" && runnableCalls(outcome).length === 0)
    content[content.length - 1] = { ...last, text: last.text.trimEnd() };
  return last && { role: "assistant", content: content.map(asParam) };
}

/** The blocks of that turn, with their white space, and with further calls at their end. */
export function sendableBlocks(outcome: Outcome, moreCalls: ToolCall[]): ContentBlock[] {
  const { status, message } = outcome;
  if (!message || status === "invalid" || message.stop_reason === "refusal") return [];

  const calls = new Set<ContentBlock>(runnableCalls(outcome));
  const hasCalls = calls.size + moreCalls.length > 0;
  const serverWaits = mayAct(outcome) && (hasCalls || message.stop_reason === "pause_turn");
  const answered = new Set(message.content.map((block) => (block as JsonObject).tool_use_id));
  const fallback = lastFallbackIn(message.content);

  const kept = message.content.filter((block, index) => {
    if (block.type === "tool_use") return calls.has(block);
    if (isCall(block)) return answered.has(block.id) || (serverWaits && index > fallback);
    if (isThinking(block) || (block.type as string) === "connector_text") {
      return index > fallback && (block.type !== "thinking" || Boolean(block.signature));
    }
    // The result of a server call that is left out as unfinished goes with it.
    return !outcome.unfinished.some(({ id }) => id === (block as JsonObject).tool_use_id);
  });
  const content = [...withoutBlankText(withCallsLast(kept).map(withWholeCharacters)), ...moreCalls];
  // A turn may not end in thinking.
  while (isThinking(content.at(-1)) || isBlank(content.at(-1))) content.pop();
  return content;
}

/** Where text follows a turn's last call, the API says that the call has no result. */
function withCallsLast(blocks: ContentBlock[]): ContentBlock[] {
  const lastOf = (type: string): number => blocks.findLastIndex((block) => block.type === type);
  if (lastOf("text") < lastOf("tool_use")) return blocks;
  return blocks.toSorted((a, b) => Number(a.type === "tool_use") - Number(b.type === "tool_use"));
}

/** Text can break off between the halves of a character. */
function withWholeCharacters(block: ContentBlock): ContentBlock {
  return block.type === "text" && /\p{Cs}$/u.test(block.text)
    ? { ...block, text: block.text.slice(0, -1) }
    : block;
}

/**
 * A blank block after text is the space between two words, so it joins that text. One between two
 * thinking blocks stays, as the API takes its removal for an edit of the thinking. It may not be empty.
 */
function withoutBlankText(blocks: ContentBlock[]): ContentBlock[] {
  const kept: ContentBlock[] = [];
  let gap: string | undefined;
  for (const block of blocks) {
    const before = kept.at(-1);
    if (block.type !== "text" || !isBlank(block)) {
      if (gap !== undefined && isThinking(before) && isThinking(block))
        kept.push({ type: "text", text: gap || " " });
      kept.push(block);
      gap = undefined;
    } else if (before?.type === "text")
      kept[kept.length - 1] = { ...before, text: before.text + block.text };
    else gap = (gap ?? "") + block.text;
  }
  return kept;
}

/** Narrows a block to those that the stable API's types take. Only beta requests yield others. */
export function isStableBlock<Block extends ContentBlock>(
  block: Block,
): block is Block & StableBlock {
  return !BETA_BLOCKS.some((marks) =>
    Object.entries(marks).every(([key, value]) => (block as JsonObject)[key] === value),
  );
}
