import * as Schema from "effect/Schema";
import { Count, array, beta, nullable, sometimes, usually } from "./fields.js";
import { openLiterals, openStruct } from "./open.js";
import { openUnion } from "./open-union.js";

const CacheCreation = openStruct({
  ephemeral_5m_input_tokens: usually(Count),
  ephemeral_1h_input_tokens: usually(Count),
}).annotate({
  identifier: "CacheCreation",
  description: "The tokens written to the cache, by how long they stay.",
});

const iteration = {
  input_tokens: Count,
  output_tokens: Count,
  cache_creation_input_tokens: usually(Count),
  cache_read_input_tokens: usually(Count),
  cache_creation: nullable(CacheCreation),
};

const Iteration = openUnion("Iteration", {
  message: { ...iteration, model: nullable(Schema.String) },
  compaction: iteration,
  advisor_message: { ...iteration, model: Schema.String },
  fallback_message: { ...iteration, model: Schema.String },
}).annotate({ description: "The cost of one of the model runs that made up a reply." });

const FallbackCreditStatus = openUnion("FallbackCreditStatus", {
  redeemed: {},
  not_applied: {
    reason: openLiterals([
      "body_mismatch",
      "continuation_excluded",
      "continuation_only",
      "expired",
      "invalid_target_model",
      "not_enabled",
      "reprice_unavailable",
      "temporarily_unavailable",
      "variant_fields_present",
      "wrong_organization",
      "wrong_platform",
      "wrong_workspace",
    ]),
    remove_to_redeem: nullable(array(Schema.String)),
  },
});

const details = {
  cache_creation_input_tokens: nullable(Count),
  cache_read_input_tokens: nullable(Count),
  cache_creation: nullable(CacheCreation),
  output_tokens_details: nullable(openStruct({ thinking_tokens: usually(Count) })),
  server_tool_use: nullable(
    openStruct({ web_search_requests: usually(Count), web_fetch_requests: sometimes(Count) }),
  ),
  service_tier: nullable(openLiterals(["standard", "priority", "batch"])),
  inference_geo: nullable(Schema.String),
  speed: nullable(openLiterals(["standard", "fast"])),
  iterations: beta(nullable(array(Iteration))),
  fallback_credit: beta(nullable(openStruct({ status: FallbackCreditStatus }))),
};

/** What a reply cost. The whole input is `input_tokens` plus both cache counts. */
export const Usage = openStruct({
  /** The input that was neither read from the cache nor written to it. */
  input_tokens: usually(Count).annotate({
    description: "The input that was neither read from the cache nor written to it.",
  }),
  /** All of the output, thinking included. */
  output_tokens: usually(Count).annotate({
    description: "All of the output, thinking included.",
  }),
  ...details,
}).annotate({
  identifier: "Usage",
  description: "What a reply cost. The whole input is `input_tokens` plus both cache counts.",
});
/** What a reply cost. The whole input is `input_tokens` plus both cache counts. */
export type Usage = typeof Usage.Type;
