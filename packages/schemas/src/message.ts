import { ContentBlock, IncompleteBlock } from "./blocks.js";
import {
  array,
  beta,
  count,
  literal,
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
import { StopDetails, StopReason } from "./stop.js";
import { Usage } from "./usage.js";

const skill: Fields = { skill_id: string, version: string };

const Container = named(
  "Container",
  object({
    id: string,
    expires_at: string,
    skills: nullable(array(tagged("Skill", { anthropic: skill, custom: skill }))),
  }),
);

const missed: Fields = { cache_missed_input_tokens: count };

const CacheMissReason = tagged("CacheMissReason", {
  model_changed: missed,
  system_changed: missed,
  tools_changed: missed,
  messages_changed: missed,
  previous_message_not_found: {},
  unavailable: {},
});

const AppliedEdit = tagged("AppliedEdit", {
  clear_tool_uses_20250919: { cleared_input_tokens: count, cleared_tool_uses: count },
  clear_thinking_20251015: { cleared_input_tokens: count, cleared_thinking_turns: count },
});

const mismatch: Fields = {
  path: string,
  reason: oneOf([
    "model_binding_mismatch",
    "prefix_binding_mismatch",
    "organization_binding_mismatch",
    "end_user_binding_mismatch",
  ]),
};

const InputTransformation = tagged("InputTransformation", {
  thinking_dropped: mismatch,
  thinking_mismatch_allowed: mismatch,
});

/** The fields that a `message_delta` sends inside its `delta`. */
export const ending: Fields = {
  stop_reason: nullable(StopReason),
  stop_sequence: nullable(string),
  stop_details: nullable(StopDetails),
  container: nullable(Container),
};

/** The fields that a `message_delta` sends beside its `delta`. */
export const inputChanges: Fields = {
  context_management: beta(nullable(object({ applied_edits: array(AppliedEdit) }))),
  input_transformations: beta(nullable(array(InputTransformation))),
};

const fields: Fields = {
  id: string,
  type: literal("message"),
  role: literal("assistant"),
  model: string,
  content: array(ContentBlock),
  ...ending,
  diagnostics: nullable(object({ cache_miss_reason: nullable(CacheMissReason) })),
  incomplete_content: beta(sometimes(array(IncompleteBlock))),
  ...inputChanges,
  usage: usually(Usage),
};

export const Message = named("Message", object(fields));
