/**
 * Which event may follow which. The documented order is
 *
 *     message_start (content_block_start content_block_delta* content_block_stop)*
 *     message_delta+ message_stop
 *
 * with pings and unknown events anywhere, and an `error` at any point. Real traffic is looser:
 * blocks may overlap, a block may never stop, and `message_delta` may be missing. What must hold is
 * that each block starts at the next free index, and that deltas and stops go to an open block.
 */
import type { StreamEvent } from "../generated/types.js";
import type { Journal } from "../journal.js";
import { show } from "../support/wording.js";
import { isKnownEvent } from "../wire/event-reader.js";
import type { Draft } from "./draft.js";

type Event<Type> = Extract<StreamEvent, { type: Type }>;

/** Whether to fold an event. If not, or if it is out of place, the journal says why. */
export function admit(event: StreamEvent, draft: Draft | undefined, journal: Journal): boolean {
  if (draft?.stopped) return refuseAfterStop(event, journal);
  switch (event.type) {
    case "message_start":
      return !draft || refuseSecondStart(event, draft, journal);
    case "content_block_start":
      return draft ? admitBlockStart(event, draft, journal) : refuseBeforeStart(event, journal);
    case "content_block_delta":
    case "content_block_stop":
      return draft ? admitToBlock(event, draft, journal) : refuseBeforeStart(event, journal);
    case "message_delta":
    case "message_stop":
      return draft !== undefined || refuseBeforeStart(event, journal);
    default:
      return true;
  }
}

function refuseBeforeStart({ type }: StreamEvent, journal: Journal): false {
  journal.fail("event-before-message-start", `Found ${type}; expected message_start first.`);
  return false;
}

function refuseSecondStart(
  { message }: Event<"message_start">,
  draft: Draft,
  journal: Journal,
): false {
  if (draft.isJustStartedWith(message)) {
    journal.warn("message-start-repeated", "Found the same message_start again; expected it once.");
  } else {
    journal.fail(
      "second-message-start",
      `Found a second message_start, for ${show(message.id)}; expected the first message to go on.`,
    );
  }
  return false;
}

function refuseAfterStop({ type }: StreamEvent, journal: Journal): false {
  if (type === "message_stop") {
    journal.warn("message-stop-repeated", "Found message_stop again; expected it once.");
    return false;
  }
  if (!isKnownEvent(type)) return false;
  journal.warn(
    "event-after-message-stop",
    `Found ${type} after message_stop; expected the end of the stream.`,
  );
  if (type !== "ping" && type !== "error") {
    journal.fail(
      "content-after-message-stop",
      "Found more of a message after message_stop, which puts the first in doubt; expected none.",
    );
  }
  return false;
}

function admitBlockStart(
  event: Event<"content_block_start">,
  draft: Draft,
  journal: Journal,
): boolean {
  const { index, content_block: block } = event;
  // A block that stops as incomplete gives up its index, but only to a fallback.
  const isVacated = draft.blocks.at(-1)?.state === "withdrawn";
  const expected = draft.blocks.length - (isVacated ? 1 : 0);
  if (index > expected) {
    journal.fail(
      "block-index-gap",
      `Found a block starting at index ${index}; expected index ${expected}.`,
      ["index"],
    );
    return false;
  }
  if (index < expected || (isVacated && block.type !== "fallback")) {
    const wanted = isVacated ? `a fallback block at index ${expected}` : `index ${expected}`;
    journal.fail(
      "block-index-reused",
      `Found a second block starting at index ${index}; expected ${wanted}.`,
      ["index"],
    );
    return false;
  }
  if (draft.sawMessageDelta) {
    journal.warn(
      "block-after-message-delta",
      `Found block ${index} starting after message_delta; expected message_stop.`,
    );
  }
  return true;
}

function admitToBlock(
  event: Event<"content_block_delta" | "content_block_stop">,
  draft: Draft,
  journal: Journal,
): boolean {
  const { type, index } = event;
  const state = draft.blocks[index]?.state;
  if (state === "open") return true;
  const isDelta = type === "content_block_delta";
  if (state === undefined) {
    const rule = isDelta ? "delta-before-block-start" : "stop-before-block-start";
    journal.fail(
      rule,
      `Found ${type} for block ${index}; expected its content_block_start first.`,
      ["index"],
    );
  } else if (isDelta) {
    journal.fail(
      "delta-after-block-stop",
      `Found a delta for block ${index}, which has stopped; expected an open block.`,
      ["index"],
    );
  } else if (Boolean(event.incomplete) !== (state === "withdrawn")) {
    journal.fail(
      "block-stop-conflict",
      `Found a second stop for block ${index} that disagrees on whether it is incomplete; expected one stop.`,
      ["index"],
    );
  } else {
    journal.warn("block-stop-repeated", `Found a second stop for block ${index}; expected one.`, [
      "index",
    ]);
  }
  return false;
}
