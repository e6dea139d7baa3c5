import { error, warning } from "./rule.js";

export const requestRules = {
  "request-shape": error(
    "documented",
    'A field of the request is missing or of the wrong type. A tool\'s `input_schema` must be an object with `type: "object"` at its root.',
  ),
  "request-unknown-key": warning(
    "observed",
    "The API refuses keys that it does not know. Unless the key is newer than this version, leave it out. `betas` is a header, and SDK extras such as `parsed_output` are not sent back.",
  ),
  "lone-surrogate": warning(
    "observed",
    "A string holds half a character, as when text is cut by UTF-16 index. Use `toWellFormed()`.",
  ),
  "messages-empty": warning("observed", "The request has no messages."),
  "messages-too-many": error("documented", "A request holds at most 100,000 messages."),
  "content-empty": warning(
    "observed",
    "Only a last assistant message may have no content. Leave an empty reply out of the history.",
  ),
  "text-empty": error(
    "observed",
    "The API refuses an empty text block, although its replies can hold one. Leave it out.",
  ),
  "text-blank": warning(
    "observed",
    "Text of only white space is refused in some places, and taken beside other assistant blocks.",
  ),
  "prefill-trailing-space": error(
    "observed",
    "A last assistant turn may not end in white space. Trim it.",
  ),
  "system-message-misplaced": error(
    "documented",
    "A `system` message follows a user turn, or a server tool's result, and is last or followed by an assistant turn. An opening prompt goes in the top-level `system`.",
  ),
  "fallback-leftover": error(
    "documented",
    "Before the last `fallback` block, leave out thinking, `connector_text`, client calls and unanswered server calls. Keep the `fallback` block itself.",
  ),
  "citations-mixed": error("documented", "Citations are on for all documents, or for none."),
  "citations-with-format": error(
    "documented",
    "Citations cannot be combined with an output format.",
  ),
  "image-too-large": error(
    "documented",
    "An image has at most 8000 pixels a side and 10 MB of base64, or 5 MB on Bedrock and Vertex.",
  ),
  "images-too-many": error("documented", "A request holds at most 600 images."),
  "cache-marks-too-many": error(
    "documented",
    "A request has at most four `cache_control` marks, the top-level one included.",
  ),
  "cache-mark-order": error(
    "documented",
    "Marks with a `ttl` of one hour come before those of five minutes, in the order tools, system, messages.",
  ),
  "cache-mark-misplaced": error(
    "documented",
    "Thinking, empty text and deferred tools cannot carry `cache_control`.",
  ),
  "thinking-signature-missing": error(
    "documented",
    "A thinking block that is sent back needs its signature. If it never had one, leave the block out.",
  ),
  "thinking-budget": error(
    "documented",
    "`budget_tokens` is at least 1024, and less than `max_tokens`.",
  ),
  "thinking-budget-high": warning(
    "documented",
    "`budget_tokens` may reach `max_tokens` only when thinking is interleaved with tools, which a beta header switches on.",
  ),
  "thinking-with-forced-tool": error(
    "documented",
    "Enabled thinking cannot be combined with a `tool_choice` of `any` or `tool`.",
  ),
  "thinking-with-prefill": error(
    "documented",
    "Thinking cannot be combined with a prefilled reply.",
  ),
  "thinking-block-missing": warning(
    "documented",
    "With thinking enabled, a tool loop opens with a thinking block. Without it, the API refuses the request or turns thinking off.",
  ),
  "setting-out-of-range": error(
    "documented",
    "`temperature` and `top_p` run from 0 to 1, and `server_timeout_minutes` from 15 to 60.",
  ),
  "settings-conflict": error(
    "documented",
    "`max_tokens: 0` excludes streaming, enabled thinking, a format, forced tools and batches. `compaction` excludes `context_management`. A batch does not stream.",
  ),
  "model-prefill": warning(
    "documented",
    "Models from 4.6 on take no prefill. The version is read from the model's name.",
  ),
  "model-thinking": warning(
    "documented",
    "Models from 4.7 on take no `enabled` thinking, and those up to 4.5 no `adaptive`.",
  ),
  "model-sampling": warning(
    "documented",
    "Models from 4.7 on take only default sampling. With thinking, older ones take only a `temperature` of 1, a `top_p` from 0.95, and no `top_k`.",
  ),
  "model-effort": warning("observed", "Models up to 4.6 do not have the effort level `xhigh`."),
  "model-images": warning(
    "documented",
    "Models with a 200k context take at most 100 images in a request.",
  ),
};

export const pairingRules = {
  "call-unanswered": error(
    "documented",
    "Each `tool_use` needs its `tool_result` in the very next user turn. Answer a call that was not run with an error result, or leave the call out.",
  ),
  "result-not-first": error("documented", "In a user turn, results come before any other block."),
  "result-unmatched": error(
    "observed",
    "A result answers no call of the turn before, as when history is trimmed between the two.",
  ),
  "result-repeated": error(
    "observed",
    'A call has two results. Only one with `status: "running"` may be followed by another.',
  ),
  "result-toolset": error("documented", "A result repeats the `toolset_name` of its call."),
  "result-status": error(
    "documented",
    '`status` and `is_error` never go together, and `status: "running"` needs the `wait` tool.',
  ),
  "error-result-empty": error("observed", "A result with `is_error` must have content."),
  "call-id-repeated": error(
    "observed",
    "Two calls in a request share an id, as when a turn is appended twice.",
  ),
  "call-id-invalid": error(
    "observed",
    "A call's id has only letters, digits, `_` and `-`. Rewrite ids from other providers, in the call and in its result.",
  ),
  "server-call-id-unusual": warning(
    "observed",
    "A server call's id does not begin with `srvtoolu_`, which the first-party API demands.",
  ),
  "turn-interrupts-server": error(
    "documented",
    "While a server call or a call made by code is pending, the user turn holds only results. After `pause_turn`, send the content back with no user turn.",
  ),
  "programmatic-result-not-text": error(
    "documented",
    "The result of a call made by code holds only text.",
  ),
  "container-missing": error(
    "documented",
    "Results for calls made by code need the id of the `container` in which that code waits.",
  ),
};

export const toolRules = {
  "tool-name-invalid": error(
    "documented",
    "A tool's name is 1 to 64 letters, digits, `_` and `-`.",
  ),
  "tool-name-long": warning(
    "documented",
    "A tool's name is documented to have at most 64 characters, though some servers take 128.",
  ),
  "tool-name-repeated": warning("observed", "Two tools share a name."),
  "tool-choice-undeclared": warning(
    "observed",
    "`tool_choice` names a tool that the request does not declare.",
  ),
  "tools-all-deferred": error(
    "documented",
    "At least one tool must be loaded, so that the model can search for the rest.",
  ),
  "tool-domains-conflict": error(
    "documented",
    "A web tool takes `allowed_domains` or `blocked_domains`, not both.",
  ),
  "tool-example-invalid": error(
    "documented",
    "An entry of `input_examples` does not fit the tool's schema. This needs a validator, so `deltafold check` reports it and `checkRequest` does not.",
  ),
  "strict-schema-open": error(
    "documented",
    "In a strict tool's schema or an output format, every object sets `additionalProperties: false`.",
  ),
  "strict-schema-recursive": error(
    "documented",
    "A strict schema cannot contain itself through `$ref`. Unroll it to a fixed depth.",
  ),
  "strict-schema-untyped": error(
    "observed",
    "In a strict schema, a property cannot be `true` or `false`. Give it a type.",
  ),
  "strict-schema-keyword": warning(
    "documented",
    "Strict schemas do not support `oneOf`, `not`, or bounds on numbers and lengths. Many SDKs move those into the description.",
  ),
  "strict-too-many": error(
    "observed",
    "A request has at most 20 strict tools, and across its strict schemas at most 24 optional parameters and 16 with union types.",
  ),
  "strict-schema-complex": warning(
    "observed",
    "At just 24 optional parameters, or 16 with union types, the API has answered that the schema is too complex to compile.",
  ),
};
