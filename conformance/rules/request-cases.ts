import { checkRequest } from "#core/request";
import {
  assistant,
  request,
  result,
  thought,
  tool,
  user,
  words,
} from "../../test/support/captures.js";
import { call, fallback } from "../../test/support/streams.js";

const asking =
  (fields, options = {}) =>
  async () => ({ diagnostics: checkRequest(request(fields), options) });
const saying = (...messages) => asking({ messages });
const hi = user(words());
const loop = (...answers) => saying(hi, assistant(call()), user(...answers));
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

const mark = (ttl = "5m") => ({ cache_control: { type: "ephemeral", ttl } });
const document = (enabled) => ({
  type: "document",
  source: { type: "url", url: "a" },
  citations: { enabled },
});
const image = { type: "image", source: { type: "url", url: "a" } };
const gif = (width) => ({
  type: "image",
  source: {
    type: "base64",
    media_type: "image/gif",
    data: btoa(`GIF89a${String.fromCharCode(width & 255, width >> 8, 1, 0)}`),
  },
});
const thinking = (budget_tokens = 1024) => ({ thinking: { type: "enabled", budget_tokens } });
const closed = (properties = {}, extra = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...extra,
});
const strict = (input_schema) => asking({ tools: [tool({ strict: true, input_schema })] });
const optionals = (count) =>
  strict(
    closed(Object.fromEntries(times(count, (n) => [`p${n}`, { type: "string" }])), {
      required: [],
    }),
  );
const format = { output_config: { format: { type: "json_schema", schema: closed() } } };
const search = (id = "srvtoolu_1") => ({
  type: "server_tool_use",
  id,
  name: "code_execution",
  input: {},
});
const byCode = { ...call(), caller: { type: "code_execution_20250825", tool_id: "srvtoolu_1" } };
const programmatic = (answer, container) =>
  asking({ container, messages: [hi, assistant(search(), byCode), user(answer)] });
const system = { role: "system", content: "Be brief." };

export const requestCases = {
  "request-shape": [asking({ max_tokens: "9" }), asking({ system: null, tools: null })],
  "request-unknown-key": [
    saying(user(words("a", { parsed_output: null }))),
    saying(user(words("a", { citations: null }))),
  ],
  "lone-surrogate": [saying(user(words("\ud83c"))), saying(user(words("🌊")))],
  "messages-empty": [saying(), saying(hi)],
  "messages-too-many": [
    asking({ messages: Array(100_001).fill(hi) }),
    asking({ messages: Array(100_000).fill(hi) }),
  ],
  "content-empty": [saying(hi, assistant(), hi), saying(hi, assistant())],
  "text-empty": [saying(user(words(""))), asking({ system: "" })],
  "text-blank": [saying(user(words(" \n"))), saying(user(words(" a ")))],
  "prefill-trailing-space": [
    saying(hi, assistant(words("It is "))),
    saying(hi, assistant(words("It is ")), hi),
  ],
  "system-message-misplaced": [
    saying(system, hi),
    saying(hi, system, assistant(words()), hi, system),
  ],
  "fallback-leftover": [
    saying(hi, assistant(thought(), fallback), hi),
    saying(hi, assistant(words(), fallback, thought()), hi),
  ],
  "citations-mixed": [
    saying(user(document(true), document(false))),
    saying(user(document(true), document(true))),
  ],
  "citations-with-format": [
    asking({ ...format, messages: [user(document(true))] }),
    asking({ ...format, messages: [user(document(false))] }),
  ],
  "image-too-large": [saying(user(gif(8001))), saying(user(gif(8000)))],
  "images-too-many": [saying(user(...Array(601).fill(image))), saying(user(image))],
  "cache-marks-too-many": [
    asking({ ...mark(), system: times(4, () => words("a", mark())) }),
    asking({ system: times(4, () => words("a", mark())) }),
  ],
  "cache-mark-order": [
    asking({ tools: [tool(mark())], system: [words("a", mark("1h"))] }),
    asking({ tools: [tool(mark("1h"))], system: [words("a", mark())] }),
  ],
  "cache-mark-misplaced": [
    asking({ tools: [tool({ name: "a" }), tool({ defer_loading: true, ...mark() })] }),
    asking({ tools: [tool(mark())] }),
  ],
  "thinking-signature-missing": [
    saying(hi, assistant(thought("Hm.", "")), hi),
    saying(hi, assistant(thought("")), hi),
  ],
  "thinking-budget": [asking(thinking(1023)), asking(thinking(3999))],
  "thinking-budget-high": [
    asking({ ...thinking(4000), tools: [tool()] }),
    asking({ ...thinking(4000), tools: [tool()] }, { betas: ["interleaved-thinking-2025-05-14"] }),
  ],
  "thinking-with-forced-tool": [
    asking({ ...thinking(), tool_choice: { type: "any" } }),
    asking({ ...thinking(), tool_choice: { type: "auto" } }),
  ],
  "thinking-with-prefill": [
    asking({ ...thinking(), messages: [hi, assistant(words())] }),
    asking({ ...thinking(), messages: [hi, assistant(thought(), words(), search())] }),
  ],
  "thinking-block-missing": [
    asking({ ...thinking(), messages: [hi, assistant(call()), user(result())] }),
    asking({
      ...thinking(),
      messages: [
        hi,
        assistant(thought(), call()),
        user(result()),
        assistant(call("b")),
        user(result("b")),
      ],
    }),
  ],
  "setting-out-of-range": [asking({ temperature: 1.5 }), asking({ temperature: 0, top_p: -1 })],
  "settings-conflict": [asking({ max_tokens: 0, stream: true }), asking({ max_tokens: 0 })],
  "model-prefill": [
    asking({ model: "claude-opus-4-6", messages: [hi, assistant(words())] }),
    asking({ model: "claude-opus-4-20250514", messages: [hi, assistant(words())] }),
  ],
  "model-thinking": [
    asking({ model: "claude-sonnet-5", ...thinking() }),
    asking({ model: "claude-3-7-sonnet-latest", ...thinking() }),
  ],
  "model-sampling": [
    asking({ model: "claude-opus-4-7", temperature: 0 }),
    asking({ model: "a-gateway-alias", temperature: 0 }),
  ],
  "model-effort": [
    asking({ output_config: { effort: "xhigh" } }),
    asking({ model: "claude-opus-4-7", output_config: { effort: "xhigh" } }),
  ],
  "model-images": [
    saying(user(...Array(101).fill(image))),
    saying(user(...Array(100).fill(image))),
  ],

  "call-unanswered": [
    loop(words()),
    saying(hi, assistant(call("a")), assistant(call("b")), user(result("b")), user(result("a"))),
  ],
  "result-not-first": [loop(words(), result()), loop(result(), words())],
  "result-unmatched": [
    saying(user(result())),
    asking({ messages: [user(result())], thread: { type: "continue", previous_message_id: "a" } }),
  ],
  "result-repeated": [
    loop(result(), result()),
    asking({
      tools: [{ type: "wait_20261101", name: "wait" }],
      messages: [
        hi,
        assistant(call()),
        user(result("toolu_1", { status: "running" })),
        assistant(words()),
        user(result()),
      ],
    }),
  ],
  "result-toolset": [
    loop(result("toolu_1", { toolset_name: "browser" })),
    loop(result("toolu_1", { toolset_name: null })),
  ],
  "result-status": [
    loop(result("toolu_1", { status: "failed", is_error: true })),
    loop(result("toolu_1", { status: "failed" })),
  ],
  "error-result-empty": [
    loop(result("toolu_1", { is_error: true, content: [] })),
    loop(result("toolu_1", { content: "" })),
  ],
  "call-id-repeated": [saying(hi, assistant(call(), call()), user(result())), loop(result())],
  "call-id-invalid": [
    saying(hi, assistant(call("a.b")), user(result("a.b"))),
    saying(hi, assistant(call("a-b")), user(result("a-b"))),
  ],
  "server-call-id-unusual": [
    saying(hi, assistant(search("call_1"))),
    saying(hi, assistant(search())),
  ],
  "turn-interrupts-server": [
    saying(hi, assistant(search()), hi),
    saying(hi, assistant(search(), call()), user(result())),
  ],
  "programmatic-result-not-text": [
    programmatic(result("toolu_1", { content: [image] }), "c"),
    programmatic(result("toolu_1", { content: [words()] }), "c"),
  ],
  "container-missing": [programmatic(result()), programmatic(result(), { id: "c" })],

  "tool-name-invalid": [
    asking({ tools: [tool({ name: "look.up" })] }),
    asking({ tools: [tool({ name: "look-up" })] }),
  ],
  "tool-name-long": [
    asking({ tools: [tool({ name: "a".repeat(65) })] }),
    asking({ tools: [tool({ name: "a".repeat(64) })] }),
  ],
  "tool-name-repeated": [
    asking({ tools: [tool(), tool()] }),
    asking({ tools: [tool(), tool({ name: "Look" })] }),
  ],
  "tool-choice-undeclared": [
    asking({ tool_choice: { type: "tool", name: "look" } }),
    asking({ tools: [tool()], tool_choice: { type: "tool", name: "look" } }),
  ],
  "tools-all-deferred": [asking({ tools: [tool({ defer_loading: true })] }), asking({ tools: [] })],
  "tool-domains-conflict": [
    asking({
      tools: [
        {
          type: "web_search_20250305",
          name: "web_search",
          allowed_domains: ["a"],
          blocked_domains: ["b"],
        },
      ],
    }),
    asking({
      tools: [
        {
          type: "web_search_20250305",
          name: "web_search",
          allowed_domains: ["a"],
          blocked_domains: null,
        },
      ],
    }),
  ],
  "strict-schema-open": [
    strict(closed({ a: { type: "array", items: { type: "object" } } })),
    asking({ tools: [tool()] }),
  ],
  "strict-schema-recursive": [
    strict(closed({ a: { $ref: "#" } })),
    strict(
      closed({ a: { $ref: "#/$defs/b" }, c: { $ref: "#/$defs/b" } }, { $defs: { b: closed() } }),
    ),
  ],
  "strict-schema-untyped": [
    strict(closed({ a: true })),
    strict(closed({ a: { type: "boolean" } })),
  ],
  "strict-schema-keyword": [
    strict(closed({ a: { type: "integer", minimum: 1 } })),
    strict(closed({ minimum: { type: "integer" } })),
  ],
  "strict-too-many": [
    optionals(25),
    asking({
      tools: times(20, (n) => tool({ name: `t${n}`, strict: true, input_schema: closed() })),
    }),
  ],
  "strict-schema-complex": [optionals(24), optionals(23)],
};
