import { ContentBlock } from "./blocks.js";
import { Citation } from "./citations.js";
import { beta, boolean, count, nullable, object, sometimes, string, tagged } from "./define.js";
import { errorFields } from "./errors.js";
import { Message, ending, inputChanges } from "./message.js";
import { Usage } from "./usage.js";

export const Delta = tagged(
  "Delta",
  {
    text_delta: { text: string },
    input_json_delta: { partial_json: string },
    citations_delta: { citation: Citation },
    thinking_delta: { thinking: string, estimated_tokens: beta(nullable(count)) },
    signature_delta: { signature: string },
  },
  {
    beta: {
      compaction_delta: {
        content: nullable(string),
        encrypted_content: nullable(string),
      },
    },
  },
);

export const StreamEvent = tagged("StreamEvent", {
  message_start: { message: Message },
  content_block_start: { index: count, content_block: ContentBlock },
  content_block_delta: {
    index: count,
    delta: Delta,
    replayed: beta(sometimes(boolean)),
  },
  content_block_stop: { index: count, incomplete: beta(sometimes(boolean)) },
  message_delta: {
    delta: object(ending),
    usage: nullable(Usage),
    ...inputChanges,
  },
  message_stop: {},
  ping: {},
  error: errorFields,
});
