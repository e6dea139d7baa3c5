import type { StopReason } from "../generated/types.js";

const CUT_SHORT: readonly unknown[] = [
  "max_tokens",
  "refusal",
  "model_context_window_exceeded",
  "server_timeout",
  "schema_enforcement_failed",
] satisfies StopReason[];

/** Whether a reply with this stop reason may have ended in the middle of a block. */
export function isCutShort(stopReason: unknown): boolean {
  return CUT_SHORT.includes(stopReason);
}
