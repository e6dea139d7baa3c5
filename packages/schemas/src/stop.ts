import * as Schema from "effect/Schema";
import { beta, nullable } from "./fields.js";
import { openLiterals } from "./open.js";
import { openUnion } from "./open-union.js";

/** Why the model stopped. */
export const StopReason = openLiterals(
  [
    "end_turn",
    "tool_use",
    "stop_sequence",
    "max_tokens",
    "pause_turn",
    "refusal",
    "model_context_window_exceeded",
    "schema_enforcement_failed",
  ],
  ["server_timeout", "compaction"],
).annotate({ identifier: "StopReason", description: "Why the model stopped." });
/** Why the model stopped. */
export type StopReason = typeof StopReason.Type;

export const RefusalCategory = openLiterals([
  "cyber",
  "bio",
  "frontier_llm",
  "reasoning_extraction",
  "general_harms",
  "cryptanalysis",
]).annotate({ identifier: "RefusalCategory" });

const resumable = {
  resumption: openUnion("Resumption", { available: { token: Schema.String }, unavailable: {} }),
};

const RefusalResumption = openUnion("RefusalResumption", {
  available_on_other_model: { token: Schema.String },
  unavailable: {},
});

/** More about the stop. Its `type` repeats the stop reason. */
export const StopDetails = openUnion(
  "StopDetails",
  {
    refusal: {
      category: nullable(RefusalCategory),
      explanation: nullable(Schema.String),
      fallback_credit_token: beta(nullable(Schema.String)),
      fallback_has_prefill_claim: beta(nullable(Schema.Boolean)),
      recommended_model: beta(nullable(Schema.String)),
      resumption: beta(nullable(RefusalResumption)),
    },
  },
  {
    beta: {
      end_turn: {},
      tool_use: {},
      stop_sequence: {},
      max_tokens: resumable,
      pause_turn: resumable,
      server_timeout: resumable,
      model_context_window_exceeded: {},
      schema_enforcement_failed: {},
      compaction: {},
    },
  },
).annotate({ description: "More about the stop. Its `type` repeats the stop reason." });
/** More about the stop. Its `type` repeats the stop reason. */
export type StopDetails = typeof StopDetails.Type;
