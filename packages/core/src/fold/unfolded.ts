import * as guards from "../generated/guards.js";
import type { StreamEvent } from "../generated/types.js";

import { FIXED_KEYS } from "./draft.js";

/** Whether a known event holds something that its message has no place for. */
export function holdsMore(event: StreamEvent): boolean {
  const keys = guards.StreamEvent.keysOf(event.type);
  if (!keys) return false;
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
