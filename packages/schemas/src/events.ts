import { ContentBlock } from "./blocks.js";
import { Citation } from "./citations.js";
import {
  beta,
  boolean,
  count,
  essential,
  nullable,
  object,
  optional,
  string,
  tagged,
} from "./define.js";
import { errorFields } from "./errors.js";
import { StartedMessage, ending, inputChanges } from "./message.js";
import { PartialUsage } from "./usage.js";

export const Delta = tagged(
  "Delta",
  {
    text_delta: { text: essential(string) },
    input_json_delta: { partial_json: essential(string) },
    citations_delta: { citation: essential(Citation) },
    thinking_delta: { thinking: essential(string), estimated_tokens: beta(nullable(count)) },
    signature_delta: { signature: essential(string) },
  },
  {
    beta: {
      compaction_delta: {
        content: essential(nullable(string)),
        encrypted_content: essential(nullable(string)),
      },
    },
  },
);

export const StreamEvent = tagged("StreamEvent", {
  message_start: { message: essential(StartedMessage) },
  content_block_start: { index: essential(count), content_block: essential(ContentBlock) },
  content_block_delta: {
    index: essential(count),
    delta: essential(Delta),
    replayed: beta(optional(boolean)),
  },
  content_block_stop: { index: essential(count), incomplete: essential(beta(optional(boolean))) },
  message_delta: {
    delta: essential(object(ending)),
    usage: essential(nullable(PartialUsage)),
    ...inputChanges,
  },
  message_stop: {},
  ping: {},
  error: errorFields,
});
