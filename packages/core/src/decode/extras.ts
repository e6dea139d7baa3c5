import * as guards from "../generated/guards.js";
import type { StreamEvent } from "../generated/types.js";
import { isWholeMessage } from "./foreign.js";

/** What a `message_delta` may not overwrite, since other events own it. */
export const FIXED_KEYS: readonly string[] = ["id", "type", "role", "model", "content", "usage"];

/** Whether an event holds something of a reply that its message has no place for. */
export function hasExtras(event: StreamEvent): boolean {
  const keys = guards.StreamEvent.keysOf(event.type);
  if (!keys) return isWholeMessage(event);
  if (hasOtherKey(event, keys)) return true;
  if (event.type === "content_block_delta")
    return hasOtherKey(event.delta, guards.Delta.keysOf(event.delta.type));
  return event.type === "message_delta" && FIXED_KEYS.some((key) => key in event.delta);
}

/** An unknown variant has no keys of its own, so all of it is other. */
function hasOtherKey(value: object, keys: string[] | undefined): boolean {
  for (const key in value) if (!keys || (key !== "type" && !keys.includes(key))) return true;
  return false;
}
