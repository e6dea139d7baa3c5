/** Which tool calls are whole. Only those go into a message, and none is ever repaired. */
import type { IncompleteBlock } from "../generated/types.js";
import type { Contents, UnfinishedCall } from "../outcome.js";
import { isObject } from "../support/values.js";
import type { Block } from "./block.js";
import type { Draft } from "./draft.js";
import { isCutShort } from "../wire/stop-reasons.js";

/** Why a call is not whole, or `undefined` if it is. */
export function whyUnfinished(call: Block, draft: Draft): UnfinishedCall["why"] | undefined {
  if (call.state === "open") return "open";
  if (call.state === "withdrawn") return "incomplete";
  const { stop_reason: reason } = draft.fields;
  // Until the stop reason is known, the last block may be where the reply was cut.
  const mayBeCut = !call.followed && (reason ? isCutShort(reason) : !draft.stopped);
  if (call.broken) return mayBeCut ? "cut" : "invalid";
  if (!mayBeCut) return undefined;
  const isInDoubt = draft.arrivedWhole ? listedIncomplete(draft).length === 0 : !call.hasInput;
  return isInDoubt ? "cut" : undefined;
}

export function isInMessage(block: Block, draft: Draft): boolean {
  return block.isCall ? whyUnfinished(block, draft) === undefined : block.state !== "withdrawn";
}

/** The message, with its calls sorted into the whole and the unfinished. */
export function contentsOf(draft: Draft): Contents {
  const kept = draft.blocks.filter((block) => isInMessage(block, draft));
  return {
    message: draft.messageWith(kept.map((block) => block.value())),
    unfinished: unfinishedCalls(draft),
    inputs: kept.filter((block) => block.isCall).map((call) => call.rawInput()),
    unfolded: [],
  };
}

function unfinishedCalls(draft: Draft): UnfinishedCall[] {
  const unfinished: UnfinishedCall[] = [];
  for (const block of draft.blocks) {
    // A call that a fallback superseded is gone, not unfinished.
    const why = block.isCall && block.index > draft.lastFallback && whyUnfinished(block, draft);
    if (why) unfinished.push({ ...block.rawInput(), type: block.type, why });
  }
  if (draft.blocks.some((block) => block.state === "withdrawn")) return unfinished;

  // A message that arrives whole lists its withdrawn call itself.
  for (const block of listedIncomplete(draft)) {
    if (!("partial_json" in block)) continue;
    const { tool_use_id: id, name, partial_json: raw } = block;
    const type = block.type.replace("incomplete_", "");
    unfinished.push({ index: draft.blocks.length, id, name, raw, type, why: "incomplete" });
  }
  return unfinished;
}

/** The field may have drifted from its schema, so nothing about it is taken on trust. */
function listedIncomplete({ fields }: Draft): IncompleteBlock[] {
  const listed: unknown[] = Array.isArray(fields.incomplete_content)
    ? fields.incomplete_content
    : [];
  return listed.filter(
    (block) => isObject(block) && typeof block.type === "string",
  ) as IncompleteBlock[];
}
