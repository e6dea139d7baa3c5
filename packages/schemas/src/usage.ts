import {
  array,
  beta,
  count,
  named,
  nullable,
  object,
  oneOf,
  sometimes,
  string,
  tagged,
  usually,
  type Fields,
} from "./define.js";

const CacheCreation = named(
  "CacheCreation",
  object({ ephemeral_5m_input_tokens: usually(count), ephemeral_1h_input_tokens: usually(count) }),
);

const iteration: Fields = {
  input_tokens: count,
  output_tokens: count,
  cache_creation_input_tokens: usually(count),
  cache_read_input_tokens: usually(count),
  cache_creation: nullable(CacheCreation),
};

const Iteration = tagged("Iteration", {
  message: { ...iteration, model: nullable(string) },
  compaction: iteration,
  advisor_message: { ...iteration, model: string },
  fallback_message: { ...iteration, model: string },
});

const FallbackCreditStatus = tagged("FallbackCreditStatus", {
  redeemed: {},
  not_applied: {
    reason: oneOf([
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
    remove_to_redeem: nullable(array(string)),
  },
});

const details: Fields = {
  cache_creation_input_tokens: nullable(count),
  cache_read_input_tokens: nullable(count),
  cache_creation: nullable(CacheCreation),
  output_tokens_details: nullable(object({ thinking_tokens: usually(count) })),
  server_tool_use: nullable(
    object({ web_search_requests: usually(count), web_fetch_requests: sometimes(count) }),
  ),
  service_tier: nullable(oneOf(["standard", "priority", "batch"])),
  inference_geo: nullable(string),
  speed: nullable(oneOf(["standard", "fast"])),
  iterations: beta(nullable(array(Iteration))),
  fallback_credit: beta(nullable(object({ status: FallbackCreditStatus }))),
};

export const Usage = named(
  "Usage",
  object({ input_tokens: usually(count), output_tokens: usually(count), ...details }),
);
