import { BETA_BLOCKS, type StableBlock } from "../generated/stable.js";
import type { ContentBlock } from "../generated/types.js";
import type { Outcome } from "../outcome.js";
import type { JsonObject } from "../support/values.js";
import { lastFallbackIn, mayAct, runnableCalls, type ToolCall } from "./calls.js";

export interface AssistantTurn {
  role: "assistant";
  content: ContentBlock[];
}

const isThinking = ({ type }: ContentBlock): boolean =>
  type === "thinking" || type === "redacted_thinking";
const isBlank = (block: ContentBlock | undefined): boolean =>
  block?.type === "text" && block.text.trim() === "";

/**
 * The reply as a turn to send back, or `undefined` if nothing of it can be. Its client calls are
 * just those of `runnableCalls`. What the API would refuse is left out, and the rest is unchanged.
 */
export function assistantTurn(outcome: Outcome): AssistantTurn | undefined {
  return turnWith(outcome, []);
}

/** The same, with further calls at its end. */
export function turnWith(outcome: Outcome, moreCalls: ToolCall[]): AssistantTurn | undefined {
  const { status, message } = outcome;
  if (!message || status === "invalid" || message.stop_reason === "refusal") return undefined;

  const calls = new Set<ContentBlock>(runnableCalls(outcome));
  const hasCalls = calls.size + moreCalls.length > 0;
  const serverWaits = mayAct(outcome) && (hasCalls || message.stop_reason === "pause_turn");
  const answered = new Set(message.content.map((block) => (block as JsonObject).tool_use_id));
  const fallback = lastFallbackIn(message.content);

  const kept = message.content.filter((block, index) => {
    if (block.type === "tool_use") return calls.has(block);
    if ("input" in block) return answered.has(block.id) || (serverWaits && index > fallback);
    if (isThinking(block) || (block.type as string) === "connector_text") {
      return index > fallback && (block.type !== "thinking" || Boolean(block.signature));
    }
    return true;
  });
  const content = [...withoutBlankText(kept.map(withWholeCharacters)), ...moreCalls];
  // A turn may end neither in thinking nor, when the model is to go on from it, in white space.
  while (content.length > 0 && isThinking(content.at(-1)!)) content.pop();
  const last = content.at(-1);
  if (!hasCalls && last?.type === "text")
    content[content.length - 1] = { ...last, text: last.text.trimEnd() };
  return last && { role: "assistant", content };
}

/** Text can break off between the halves of a character. */
function withWholeCharacters(block: ContentBlock): ContentBlock {
  return block.type === "text" && /\p{Cs}$/u.test(block.text)
    ? { ...block, text: block.text.slice(0, -1) }
    : block;
}

/** A blank block between two others is the space between their words, so it joins the first. */
function withoutBlankText(blocks: ContentBlock[]): ContentBlock[] {
  const kept: ContentBlock[] = [];
  for (const block of blocks) {
    const before = kept.at(-1);
    if (!isBlank(block)) kept.push(block);
    else if (before?.type === "text" && block.type === "text")
      kept[kept.length - 1] = { ...before, text: before.text + block.text };
  }
  return kept;
}

/** Narrows a block to those that the stable API's types take. Only beta requests yield others. */
export function isStableBlock(block: ContentBlock): block is StableBlock {
  return !BETA_BLOCKS.some((marks) =>
    Object.entries(marks).every(([key, value]) => (block as JsonObject)[key] === value),
  );
}
