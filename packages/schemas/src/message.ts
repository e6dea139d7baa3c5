import * as Schema from "effect/Schema";
import { ContentBlock, IncompleteBlock } from "./blocks.js";
import { Count, array, beta, literal, nullable, sometimes, usually } from "./fields.js";
import { openLiterals, openStruct, type Named } from "./open.js";
import { openUnion } from "./open-union.js";
import { StopDetails, StopReason } from "./stop.js";
import { Usage } from "./usage.js";

const skill = { skill_id: Schema.String, version: Schema.String };

const Container = openStruct({
  id: Schema.String,
  expires_at: Schema.String,
  skills: nullable(array(openUnion("Skill", { anthropic: skill, custom: skill }))),
}).annotate({
  identifier: "Container",
  description: "The sandbox in which code ran. Send its `id` to use it again.",
});

const missed = { cache_missed_input_tokens: Count };

const CacheMissReason = openUnion("CacheMissReason", {
  model_changed: missed,
  system_changed: missed,
  tools_changed: missed,
  messages_changed: missed,
  previous_message_not_found: {},
  unavailable: {},
}).annotate({ description: "Why the cache of the previous request could not be used." });

const AppliedEdit = openUnion("AppliedEdit", {
  clear_tool_uses_20250919: { cleared_input_tokens: Count, cleared_tool_uses: Count },
  clear_thinking_20251015: { cleared_input_tokens: Count, cleared_thinking_turns: Count },
}).annotate({ description: "What context management cleared from the input." });

const mismatch = {
  path: Schema.String,
  reason: openLiterals([
    "model_binding_mismatch",
    "prefix_binding_mismatch",
    "organization_binding_mismatch",
    "end_user_binding_mismatch",
  ]),
};

const InputTransformation = openUnion("InputTransformation", {
  thinking_dropped: mismatch,
  thinking_mismatch_allowed: mismatch,
}).annotate({ description: "What the server did about thinking that did not fit the request." });

/** The fields that a `message_delta` sends inside its `delta`. */
export const ending = {
  /** Why the model stopped. It is null until the reply ends. */
  stop_reason: nullable(StopReason).annotate({
    description: "Why the model stopped. It is null until the reply ends.",
  }),
  /** Which of the request's `stop_sequences` ended the reply. */
  stop_sequence: nullable(Schema.String).annotate({
    description: "Which of the request's `stop_sequences` ended the reply.",
  }),
  stop_details: nullable(StopDetails),
  container: nullable(Container),
};

/** The fields that a `message_delta` sends beside its `delta`. */
export const inputChanges = {
  context_management: beta(nullable(openStruct({ applied_edits: array(AppliedEdit) }))),
  input_transformations: beta(nullable(array(InputTransformation))),
};

const message = openStruct({
  id: Schema.String,
  type: literal("message"),
  role: literal("assistant"),
  model: Schema.String,
  content: array(ContentBlock),
  ...ending,
  diagnostics: nullable(openStruct({ cache_miss_reason: nullable(CacheMissReason) })),
  incomplete_content: beta(sometimes(array(IncompleteBlock))),
  ...inputChanges,
  /** What the reply cost. Some gateways leave it out. */
  usage: usually(Usage).annotate({
    description: "What the reply cost. Some gateways leave it out.",
  }),
}).annotate({
  identifier: "Message",
  description: "A whole reply: the body of a non-streaming call, or what a stream folds to.",
});

/** The type of the schema `Message`, for declaration files to refer to. */
export interface MessageSchema extends Named<typeof message> {}
/** A whole reply: the body of a non-streaming call, or what a stream folds to. */
export const Message: MessageSchema = message;
/** A whole reply: the body of a non-streaming call, or what a stream folds to. */
export type Message = typeof Message.Type;
