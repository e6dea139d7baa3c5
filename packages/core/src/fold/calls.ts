/** Whether a tool call is whole. Only whole calls go into a message, and none is ever repaired. */
import type { Message } from "../generated/types.js";
import { isCutShort } from "../support/stop-reasons.js";
import type { BlockBuilder } from "./block-builder.js";
import type { MessageBuilder } from "./message-builder.js";
import type { UnfinishedCall } from "./outcome.js";

/** Why a call is not whole as things stand, or `undefined` if it is. */
export function whyUnfinished(
  call: BlockBuilder,
  { blocks, fields, start }: MessageBuilder,
): UnfinishedCall["why"] | undefined {
  if (call.state === "open") return "open";
  if (call.state === "withdrawn") return "incomplete";
  if (call.flaw === "not-utf8") return "invalid";

  // Until a stop reason says otherwise, the last block may be where the reply was cut.
  const mayBeCut =
    call === blocks.at(-1) && (!fields.stop_reason || isCutShort(fields.stop_reason));
  if (call.flaw) return mayBeCut ? "cut" : "invalid";
  if (!mayBeCut) return undefined;

  // In a message that arrives whole, a cut input looks like any other. Only this list tells.
  const arrivedCut = call.index < start.content.length && isCutShort(start.stop_reason);
  return (arrivedCut ? fields.incomplete_content : call.hasInput) ? undefined : "cut";
}

export function unfinishedCalls(builder: MessageBuilder): UnfinishedCall[] {
  const { blocks, fields, lastFallback } = builder;
  const unfinished: UnfinishedCall[] = [];
  for (const block of blocks) {
    // A call that a fallback superseded is gone, not unfinished.
    if (block.isCall && !block.isWhole && block.index > lastFallback)
      unfinished.push({
        ...block.rawInput(),
        type: block.type,
        why: whyUnfinished(block, builder)!,
      });
  }
  if (blocks.some((block) => block.state === "withdrawn")) return unfinished;

  // A message that arrives whole lists its withdrawn call itself.
  for (const block of (fields as Message).incomplete_content ?? []) {
    if (!("partial_json" in block)) continue;
    const { tool_use_id: id, name, partial_json: raw } = block;
    const type = block.type.replace("incomplete_", "");
    unfinished.push({ index: blocks.length, id, name, raw, type, why: "incomplete" });
  }
  return unfinished;
}
