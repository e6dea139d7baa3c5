import * as Schema from "effect/Schema";
import { ContentBlock } from "./blocks.js";
import { Citation } from "./citations.js";
import { errorFields } from "./errors.js";
import { Count, beta, nullable, sometimes } from "./fields.js";
import { Message, ending, inputChanges } from "./message.js";
import { openStruct } from "./open.js";
import { openUnion } from "./open-union.js";
import { Usage } from "./usage.js";

/** A piece of a block. */
export const Delta = openUnion(
  "Delta",
  {
    text_delta: { text: Schema.String },
    input_json_delta: {
      /** A fragment of a call's input. Only all of them together are JSON. */
      partial_json: Schema.String.annotate({
        description: "A fragment of a call's input. Only all of them together are JSON.",
      }),
    },
    citations_delta: { citation: Citation },
    thinking_delta: { thinking: Schema.String, estimated_tokens: beta(nullable(Count)) },
    signature_delta: { signature: Schema.String },
  },
  {
    beta: {
      compaction_delta: {
        content: nullable(Schema.String),
        encrypted_content: nullable(Schema.String),
      },
    },
  },
).annotate({ description: "A piece of a block." });
/** A piece of a block. */
export type Delta = typeof Delta.Type;

/** The JSON in one server-sent event. */
export const StreamEvent = openUnion("StreamEvent", {
  message_start: { message: Message },
  content_block_start: { index: Count, content_block: ContentBlock },
  content_block_delta: { index: Count, delta: Delta, replayed: beta(sometimes(Schema.Boolean)) },
  content_block_stop: {
    index: Count,
    /** The server cut the block off, and has taken it out of `content`. */
    incomplete: beta(sometimes(Schema.Boolean)).annotate({
      description: "The server cut the block off, and has taken it out of `content`.",
    }),
  },
  message_delta: {
    delta: openStruct(ending),
    /** The totals so far, which replace the earlier ones. */
    usage: nullable(Usage).annotate({
      description: "The totals so far, which replace the earlier ones.",
    }),
    ...inputChanges,
  },
  message_stop: {},
  ping: {},
  error: errorFields,
}).annotate({ description: "The JSON in one server-sent event." });
/** The JSON in one server-sent event. */
export type StreamEvent = typeof StreamEvent.Type;
