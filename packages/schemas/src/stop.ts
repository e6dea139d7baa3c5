import { beta, boolean, named, nullable, oneOf, string, tagged, type Fields } from "./define.js";

export const StopReason = named(
  "StopReason",
  oneOf(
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
  ),
);

export const RefusalCategory = named(
  "RefusalCategory",
  oneOf(["cyber", "bio", "frontier_llm", "reasoning_extraction", "general_harms", "cryptanalysis"]),
);

const resumable: Fields = {
  resumption: tagged("Resumption", { available: { token: string }, unavailable: {} }),
};

const RefusalResumption = tagged("RefusalResumption", {
  available_on_other_model: { token: string },
  unavailable: {},
});

export const StopDetails = tagged(
  "StopDetails",
  {
    refusal: {
      category: nullable(RefusalCategory),
      explanation: nullable(string),
      fallback_credit_token: beta(nullable(string)),
      fallback_has_prefill_claim: beta(nullable(boolean)),
      recommended_model: beta(nullable(string)),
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
);
