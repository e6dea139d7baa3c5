import * as guards from "../generated/guards.js";
import type { StreamEvent } from "../generated/types.js";
import type { TaggedGuard } from "../wire/guard.js";
import { FIXED_KEYS } from "./draft.js";

/** Whether a known event holds something that its message has no place for. */
export function holdsMore(event: StreamEvent): boolean {
  if (!guards.StreamEvent.keysOf(event.type)) return false;
  if (isUndeclared(guards.StreamEvent, event)) return true;
  if (event.type === "content_block_delta") return isUndeclared(guards.Delta, event.delta);
  return event.type === "message_delta" && FIXED_KEYS.some((key) => key in event.delta);
}

/** Whether a value is of an unknown variant, or has a key that its variant lacks. */
function isUndeclared(union: TaggedGuard, value: { type: string }): boolean {
  const keys = union.keysOf(value.type);
  return !keys || Object.keys(value).some((key) => key !== "type" && !keys.includes(key));
}
