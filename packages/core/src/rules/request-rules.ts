import { docs, error, report, sdk, warning } from "./rule.js";

export const requestRules = {
  "request-shape": error({
    basis: "documented",
    explanation:
      'A field of the request is missing or of the wrong type. A tool\'s `input_schema` must be an object with `type: "object"` at its root.',
    action: "Send the field with the type that the diagnostic names.",
    source: sdk("resources/beta/messages/messages.ts"),
  }),
  "request-unknown-key": warning({
    basis: "observed",
    explanation: "The API refuses keys that it does not know.",
    action:
      "Leave the key out, unless it is newer than this version of deltafold. `betas` goes in the `anthropic-beta` header, and SDK extras such as `parsed_output` are not sent back.",
    source: report("anthropics/claude-code", 4378),
  }),
  "lone-surrogate": warning({
    basis: "observed",
    explanation: "A string holds half a character, as when text is cut by UTF-16 index.",
    action: "Cut text between characters, or call `toWellFormed()` on it.",
    source: report("anthropics/claude-code", 1939),
  }),
  "messages-empty": warning({
    basis: "observed",
    explanation: "The request has no messages.",
    action: "Send at least one user message. A system prompt alone is not enough.",
    source: "https://github.com/Helicone/helicone/pull/5257",
  }),
  "messages-too-many": error({
    basis: "documented",
    explanation: "A request holds at most 100,000 messages.",
    action: "Trim or compact the history.",
    source: sdk("resources/beta/messages/messages.ts"),
  }),
  "content-empty": warning({
    basis: "observed",
    explanation: "Only a last assistant message may have no content.",
    action: "Leave an empty reply or prompt out of the history.",
    source: report("anthropics/claude-code", 2196),
  }),
  "text-empty": error({
    basis: "observed",
    explanation: "The API refuses an empty text block, although its replies can hold one.",
    action: "Leave the block out.",
    source: report("anthropics/claude-code", 59812),
  }),
  "text-blank": warning({
    basis: "observed",
    explanation:
      "Text of only white space is refused in some places, and taken beside other assistant blocks.",
    action: "Leave the block out.",
    source: report("anthropics/claude-code", 23352),
  }),
  "prefill-trailing-space": error({
    basis: "observed",
    explanation: "A last assistant turn may not end in white space.",
    action: "Trim the end of its text.",
    source: report("tailcallhq/forgecode", 1872),
  }),
  "system-message-misplaced": error({
    basis: "documented",
    explanation:
      "A `system` message must follow a user turn, or a server tool's result, and be last or followed by an assistant turn.",
    action:
      "Put an opening prompt in the top-level `system`, and move any other to just after a user turn.",
    source: docs("build-with-claude/mid-conversation-system-messages"),
  }),
  "fallback-leftover": error({
    basis: "documented",
    explanation:
      "A turn that is sent back holds output that the model before a fallback left unfinished.",
    action:
      "Before the last `fallback` block, leave out thinking, `connector_text`, client calls and unanswered server calls. Keep the `fallback` block itself.",
    source: docs("build-with-claude/refusals-and-fallback#continuing-the-conversation"),
  }),
  "citations-mixed": error({
    basis: "documented",
    explanation: "Citations must be on for all documents, or for none.",
    action: "Give every document the same `citations.enabled`.",
    source: docs("build-with-claude/citations"),
  }),
  "citations-with-format": error({
    basis: "documented",
    explanation: "Citations cannot be combined with an output format.",
    action: "Turn citations off, or leave out `output_config.format`.",
    source: docs("build-with-claude/citations"),
  }),
  "image-too-large": error({
    basis: "documented",
    explanation:
      "An image has at most 8000 pixels a side and 10 MB of base64, or 5 MB on Bedrock and Vertex.",
    action: "Scale the image down or compress it before sending.",
    source: docs("build-with-claude/vision"),
  }),
  "images-too-many": error({
    basis: "documented",
    explanation: "A request holds at most 600 images.",
    action: "Drop older images from the history.",
    source: docs("build-with-claude/vision"),
  }),
  "cache-marks-too-many": error({
    basis: "documented",
    explanation: "A request has at most four `cache_control` marks, the top-level one included.",
    action: "Remove the marks from earlier turns when you add one.",
    source: docs("build-with-claude/prompt-caching"),
  }),
  "cache-mark-order": error({
    basis: "documented",
    explanation:
      "Marks with a `ttl` of one hour come before those of five minutes, in the order tools, system, messages.",
    action: "Give all marks the same `ttl`, or put the one-hour marks first.",
    source: docs("build-with-claude/prompt-caching"),
  }),
  "cache-mark-misplaced": error({
    basis: "documented",
    explanation: "Thinking, empty text and deferred tools cannot carry `cache_control`.",
    action: "Move the mark to the nearest block or tool that can carry it.",
    source: docs("build-with-claude/prompt-caching"),
  }),
  "thinking-signature-missing": error({
    basis: "documented",
    explanation: "A thinking block that is sent back needs its signature.",
    action: "Keep the signature with the block. If it never had one, leave the block out.",
    source: docs("build-with-claude/thinking-troubleshooting"),
  }),
  "thinking-budget": error({
    basis: "documented",
    explanation: "`budget_tokens` is at least 1024, and less than `max_tokens`.",
    action: "Set a budget of 1024 or more, and a `max_tokens` above it.",
    source: sdk("resources/beta/messages/messages.ts"),
  }),
  "thinking-budget-high": warning({
    basis: "documented",
    explanation:
      "`budget_tokens` may reach `max_tokens` only when thinking is interleaved with tools, which a beta header switches on.",
    action: "Raise `max_tokens` above the budget, or send the `interleaved-thinking` beta header.",
    source: docs("build-with-claude/extended-thinking"),
  }),
  "thinking-with-forced-tool": error({
    basis: "documented",
    explanation: "Enabled thinking cannot be combined with a `tool_choice` of `any` or `tool`.",
    action: "Use a `tool_choice` of `auto`, or turn thinking off for this request.",
    source: docs("agents-and-tools/tool-use/define-tools#forcing-tool-use"),
  }),
  "thinking-with-prefill": error({
    basis: "documented",
    explanation: "Thinking cannot be combined with a prefilled reply.",
    action: "End the conversation with a user turn, or turn thinking off.",
    source: docs("build-with-claude/thinking"),
  }),
  "thinking-block-missing": warning({
    basis: "documented",
    explanation:
      "With thinking enabled, a tool loop opens with a thinking block. Without it, the API refuses the request or turns thinking off.",
    action:
      "Send the reply's thinking blocks back with its calls, and turn thinking on only between turns.",
    source: docs("build-with-claude/thinking"),
  }),
  "setting-out-of-range": error({
    basis: "documented",
    explanation:
      "`temperature` and `top_p` run from 0 to 1, and `server_timeout_minutes` from 15 to 60.",
    action:
      "Use a value in the range. OpenAI's `temperature` runs to 2, so a gateway must scale or cap it.",
    source: docs("api/messages/create"),
  }),
  "settings-conflict": error({
    basis: "documented",
    explanation:
      "`max_tokens: 0` excludes streaming, enabled thinking, a format, forced tools and batches. `compaction` excludes `context_management`. A batch does not stream.",
    action: "Leave out one of the two settings that the diagnostic names.",
    source: sdk("resources/beta/messages/messages.ts"),
  }),
  "model-prefill": warning({
    basis: "documented",
    explanation: "Models from 4.6 on take no prefill. The version is read from the model's name.",
    action:
      "End the conversation with a user turn. To fix the form of a reply, use `output_config.format`.",
    source: docs("api/errors#prefill-not-supported"),
  }),
  "model-thinking": warning({
    basis: "documented",
    explanation:
      "Models from 4.7 on take no `enabled` thinking, and those up to 4.5 no `adaptive`.",
    action: "Use the `thinking.type` that the diagnostic names.",
    source: docs("build-with-claude/thinking-troubleshooting"),
  }),
  "model-sampling": warning({
    basis: "documented",
    explanation:
      "Models from 4.7 on take only default sampling. With thinking, older ones take only a `temperature` of 1, a `top_p` from 0.95, and no `top_k`.",
    action: "Leave out `temperature`, `top_p` and `top_k`.",
    source: docs("build-with-claude/thinking"),
  }),
  "model-effort": warning({
    basis: "observed",
    explanation: "Models up to 4.6 do not have the effort level `xhigh`.",
    action: "Use `high`, or a newer model.",
    source: docs("build-with-claude/effort"),
  }),
  "model-images": warning({
    basis: "documented",
    explanation: "Models with a 200k context take at most 100 images in a request.",
    action: "Drop older images from the history.",
    source: docs("build-with-claude/vision"),
  }),
};

export const pairingRules = {
  "call-unanswered": error({
    basis: "documented",
    explanation: "Each `tool_use` needs its `tool_result` in the very next user turn.",
    action: "Answer a call that was not run with an error result, or leave the call out.",
    source: docs("agents-and-tools/tool-use/handle-tool-calls"),
  }),
  "result-not-first": error({
    basis: "documented",
    explanation: "In a user turn, results come before any other block.",
    action: "Move text and images to after the last `tool_result`.",
    source: docs("agents-and-tools/tool-use/handle-tool-calls"),
  }),
  "result-unmatched": error({
    basis: "observed",
    explanation:
      "A result answers no call of the turn before, as when history is trimmed between the two.",
    action: "Keep or drop a call and its result together.",
    source: report("anthropics/claude-code", 13460),
  }),
  "result-repeated": error({
    basis: "observed",
    explanation:
      'A call has two results. Only one with `status: "running"` may be followed by another.',
    action: "Send one result for each call, with all of its output in `content`.",
    source: sdk("resources/beta/messages/messages.ts"),
  }),
  "result-toolset": error({
    basis: "documented",
    explanation: "A result repeats the `toolset_name` of its call.",
    action: "Copy `toolset_name` from the call to its result.",
    source: docs("agents-and-tools/tool-use/handle-tool-calls"),
  }),
  "result-status": error({
    basis: "documented",
    explanation:
      '`status` and `is_error` never go together, and `status: "running"` needs the `wait` tool.',
    action:
      'Send `status: "failed"` or `is_error`, not both, and declare `wait_20261101` if a call keeps running.',
    source: sdk("resources/beta/messages/messages.ts"),
  }),
  "error-result-empty": error({
    basis: "observed",
    explanation: "A result with `is_error` must have content.",
    action: "Say what went wrong in the result's `content`.",
    source: report("bytedance/trae-agent", 230),
  }),
  "call-id-repeated": error({
    basis: "observed",
    explanation: "Two calls in a request share an id, as when a turn is appended twice.",
    action: "Remove the repeated turn, or give one call and its result a new id.",
    source: report("anthropics/claude-code", 21317),
  }),
  "call-id-invalid": error({
    basis: "observed",
    explanation: "A call's id may have only letters, digits, `_` and `-`.",
    action: "Rewrite ids from other providers, in the call and in its result.",
    source: report("tailcallhq/forgecode", 1142),
  }),
  "server-call-id-unusual": warning({
    basis: "observed",
    explanation:
      "A server call's id does not begin with `srvtoolu_`, which the first-party API demands.",
    action: "Leave another provider's server calls and their results out of the history.",
    source: report("Wei-Shaw/sub2api", 1308),
  }),
  "turn-interrupts-server": error({
    basis: "documented",
    explanation:
      "While a server call or a call made by code is pending, the user turn may hold only results.",
    action:
      "Send the results alone, and your text in a later turn. After `pause_turn`, send the content back with no user turn.",
    source: docs("agents-and-tools/tool-use/handle-tool-calls"),
  }),
  "programmatic-result-not-text": error({
    basis: "documented",
    explanation: "The result of a call made by code holds only text.",
    action: "Return text to the code, or let the model call this tool directly.",
    source: docs("agents-and-tools/tool-use/programmatic-tool-calling"),
  }),
  "container-missing": error({
    basis: "documented",
    explanation:
      "Results for calls made by code need the id of the `container` in which that code waits.",
    action: "Set `container` to the `container.id` of the reply that made the calls.",
    source: docs("agents-and-tools/tool-use/programmatic-tool-calling"),
  }),
};

export const toolRules = {
  "tool-name-invalid": error({
    basis: "documented",
    explanation: "A tool's name is 1 to 64 letters, digits, `_` and `-`.",
    action: "Rename the tool. Replace dots, slashes and spaces with `_`.",
    source: docs("agents-and-tools/tool-use/define-tools"),
  }),
  "tool-name-long": warning({
    basis: "documented",
    explanation:
      "A tool's name is documented to have at most 64 characters, though some servers take 128.",
    action: "Shorten the name, counting any prefix that an MCP client adds.",
    source: docs("agents-and-tools/tool-use/define-tools"),
  }),
  "tool-name-repeated": warning({
    basis: "observed",
    explanation: "Two tools share a name.",
    action: "Remove or rename one. Prefix tools from several MCP servers with the server's name.",
    source: report("anthropics/claude-code", 10687),
  }),
  "tool-choice-undeclared": warning({
    basis: "observed",
    explanation: "`tool_choice` names a tool that the request does not declare.",
    action: "Add the tool to `tools`, or correct the name.",
    source: docs("agents-and-tools/tool-use/define-tools#forcing-tool-use"),
  }),
  "tools-all-deferred": error({
    basis: "documented",
    explanation: "At least one tool must be loaded, so that the model can search for the rest.",
    action: "Remove `defer_loading` from the tool search tool.",
    source: docs("agents-and-tools/tool-use/troubleshooting-tool-use"),
  }),
  "tool-domains-conflict": error({
    basis: "documented",
    explanation: "A web tool takes `allowed_domains` or `blocked_domains`, not both.",
    action: "Keep one of the two lists.",
    source: sdk("resources/beta/messages/messages.ts"),
  }),
  "tool-example-invalid": error({
    basis: "documented",
    explanation:
      "An entry of `input_examples` does not fit the tool's schema. This needs a validator, so `deltafold check` reports it and `checkRequest` does not.",
    action: "Correct the example, or remove it.",
    source: docs("agents-and-tools/tool-use/define-tools"),
  }),
  "strict-schema-open": error({
    basis: "documented",
    explanation:
      "In a strict tool's schema or an output format, every object sets `additionalProperties: false`.",
    action: "Add `additionalProperties: false` to the object that the diagnostic names.",
    source: docs("build-with-claude/structured-outputs#json-schema-limitations"),
  }),
  "strict-schema-recursive": error({
    basis: "documented",
    explanation: "A strict schema cannot contain itself through `$ref`.",
    action: "Unroll it to a fixed depth, or do without `strict`.",
    source: docs("build-with-claude/structured-outputs#json-schema-limitations"),
  }),
  "strict-schema-untyped": error({
    basis: "observed",
    explanation: "In a strict schema, a property cannot be `true` or `false`.",
    action: "Give the property a schema with a type.",
    source: "The API's answers, as recorded in the tests of https://github.com/0xPlaygrounds/rig",
  }),
  "strict-schema-keyword": warning({
    basis: "documented",
    explanation: "Strict schemas do not support `oneOf`, `not`, or bounds on numbers and lengths.",
    action:
      "Use `anyOf` for `oneOf`. Move a bound into the description, as the SDKs' helpers do, and check it yourself.",
    source: docs("build-with-claude/structured-outputs#json-schema-limitations"),
  }),
  "strict-too-many": error({
    basis: "observed",
    explanation:
      "A request has at most 20 strict tools, and across its strict schemas at most 24 optional parameters and 16 with union types.",
    action: "Keep `strict` for the tools that need it, and make more parameters required.",
    source: "The API's answers, as recorded in the tests of https://github.com/0xPlaygrounds/rig",
  }),
  "strict-schema-complex": warning({
    basis: "observed",
    explanation:
      "At just 24 optional parameters, or 16 with union types, the API has answered that the schema is too complex to compile.",
    action: "Make more parameters required, and fewer of them nullable.",
    source: "The API's answers, as recorded in the tests of https://github.com/0xPlaygrounds/rig",
  }),
};
