/** The warnings that only a finished message can earn. Their paths are within the message. */
import type { Journal } from "../journal.js";
import { isObject } from "../support/values.js";
import { show } from "../support/wording.js";
import { isCutShort } from "../wire/stop-reasons.js";
import type { Block } from "./block.js";
import type { Draft } from "./draft.js";

/** Ends a draft, and notes what is odd about it. */
export function finish(draft: Draft, journal: Journal): void {
  draft.stopped = true;
  for (const block of draft.blocks) {
    // A block that is still open is judged as if it had stopped.
    const wasOpen = block.state === "open";
    if (wasOpen) block.stop(draft.limits, journal);
    const isSuperseded = block.index < draft.lastFallback;
    const wasCut = !block.followed && isCutShort(draft.fields.stop_reason);
    if (isSuperseded || wasCut || block.state === "withdrawn") continue;
    if (wasOpen) {
      journal.warn(
        "block-not-stopped",
        `Found message_stop with block ${block.index} open; expected its content_block_stop first.`,
      );
    }
    reviewBlock(block, journal);
  }
  reviewStopReason(draft, journal);
  reviewUsage(draft, journal);
}

function reviewBlock(block: Block, journal: Journal): void {
  const { index, at, fields } = block;
  if (block.broken) {
    const finding = `Found the input ${show(block.rawInput().raw)} for ${show(fields.name)}; expected one JSON object.`;
    journal.warn("tool-input-invalid", finding, ["content", index, "input"], at);
  }
  if (block.type === "tool_use" && !/^[\w-]+$/.test(fields.id as string)) {
    const finding = `Found the call id ${show(fields.id)}; expected only letters, digits, "_" and "-", or the API will refuse it.`;
    journal.warn("tool-id-unportable", finding, ["content", index, "id"], at);
  }
  if (block.type === "thinking" && !fields.signature) {
    const finding = `Found no signature for the thinking in block ${index}; expected one, or the API will refuse it.`;
    journal.warn("thinking-unsigned", finding, ["content", index, "signature"], at);
  }
}

/** A call made by code that the server runs. The API ends such turns in ways of its own. */
function isProgrammatic({ fields: { caller } }: Block): boolean {
  return isObject(caller) && caller.type !== "direct";
}

function reviewStopReason({ blocks, fields, lastFallback }: Draft, journal: Journal): void {
  const reason = fields.stop_reason;
  const path = ["stop_reason"];
  const isWaiting = (block: Block): boolean =>
    block.type === "tool_use" && block.index > lastFallback && !isProgrammatic(block);
  if (!reason) {
    journal.warn(
      "stop-reason-missing",
      "Found a finished message with no stop reason; expected one.",
      path,
    );
  } else if (reason === "end_turn" && blocks.some(isWaiting)) {
    journal.warn(
      "stop-reason-mismatch",
      "Found the stop reason end_turn with a tool call; expected tool_use.",
      path,
    );
  } else if (reason === "tool_use" && !blocks.some((block) => block.isCall)) {
    journal.warn(
      "stop-reason-mismatch",
      "Found the stop reason tool_use with no tool call; expected a call.",
      path,
    );
  }
}

function reviewUsage({ usage, blocks }: Draft, journal: Journal): void {
  const input = usage?.input_tokens;
  const output = usage?.output_tokens;
  if (typeof input !== "number" || typeof output !== "number") {
    const missing = typeof input === "number" ? "output_tokens" : "input_tokens";
    journal.warn(
      "usage-missing",
      `Found a finished message with no ${missing}; expected a count.`,
      ["usage"],
    );
  } else if (
    input + output === 0 &&
    !usage?.iterations &&
    !blocks.some(isProgrammatic) &&
    blocks.length > 0
  ) {
    journal.warn("usage-zero", "Found content that cost no tokens; expected real counts.", [
      "usage",
    ]);
  }
}
