import { expect, test } from "vitest";
import {
  checked,
  har,
  jsonLines,
  request,
  tool,
  whole,
  words,
} from "../../../../test/support/captures.js";
import { folderWith, run } from "../../../../test/support/command.js";
import { calls, end, hello, rulesOf, says, sse, start } from "../../../../test/support/streams.js";

const unnamed = (event) => `data: ${JSON.stringify(event)}\n\n`;
const checkOf = (body, ...flags) => run(["check", ...flags, folderWith({ "a.sse": body })]);

test.each(["pretty", "junit", "html"])(
  "the %s report says whom a finding breaks",
  async (format) => {
    const { code, stdout } = await checkOf(hello.map(unnamed).join(""), "--format", format);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /`@anthropic-ai\/sdk` and Python.+s `anthropic` throw; Claude Code asks again\./,
    );
  },
);

test("the JSON report has the case and the clients", async () => {
  const { stdout } = await checkOf(sse(start(), hello), "--format", "json");
  expect(JSON.parse(stdout).files[0].exchanges[0].diagnostics).toMatchObject([
    {
      severity: "error",
      case: "message-start-repeated",
      breaks: [{ client: "@anthropic-ai/sdk", how: "throws" }],
    },
  ]);
});

test("a repeated finding is judged and placed by its gravest case", async () => {
  const body = sse(
    unnamed({ type: "ping" }),
    hello.slice(0, -2),
    unnamed(hello.at(-2)),
    hello.at(-1),
  );
  expect((await checked(body)).diagnostics).toMatchObject([
    { severity: "error", case: "missing-event-name/message_delta", event: 6, count: 2 },
  ]);
});

test("a split surrogate pair is found in JSON lines too", async () => {
  const lines = jsonLines([start(), ...says(0, "a", "b\uD83C", "\uDF0A", "c"), ...end()]);
  expect((await checked(lines)).diagnostics).toMatchObject([{ rule: "surrogate-split", line: 5 }]);
});

const BETA = "fine-grained-tool-streaming-2025-05-14";
const withBeta = [{ name: "anthropic-beta", value: `other, ${BETA}` }];

test.each([
  ["no eager streaming", "error", { tools: [tool()] }, []],
  ["the tool's flag", "warning", { tools: [tool({ eager_input_streaming: true })] }, []],
  [
    "another tool's flag",
    "error",
    { tools: [tool(), tool({ name: "b", eager_input_streaming: true })] },
    [],
  ],
  ["the beta", "warning", { tools: [tool()] }, withBeta],
  [
    "the beta, and the flag off",
    "error",
    { tools: [tool({ eager_input_streaming: false })] },
    withBeta,
  ],
])("invalid tool input with %s: %s", async (_what, severity, fields, headers) => {
  const reply = sse(start(), calls(0, '{"a":b}'), end("tool_use"));
  const { diagnostics } = await checked(
    har({ request: request({ stream: true, ...fields }), headers, reply }),
  );
  expect(diagnostics).toMatchObject([{ rule: "tool-input-invalid", severity }]);
});

test.each([
  ["the API's", { type: "error", error: { type: "api_error", message: "Down" } }, []],
  ["Bedrock's", { message: "Down" }, []],
  ["Vertex's", [{ error: { code: 500, message: "Down", status: "INTERNAL" } }], []],
  ["OpenAI's", { error: { message: "Down", type: "server_error" } }, ["malformed-error"]],
  ["a bare string's", { type: "error", error: "Down" }, ["malformed-error"]],
])("an error body in %s form", async (_whose, reply, rules) => {
  expect(rulesOf(await checked(har({ reply, status: 500 })))).toEqual(rules);
});

test("the empty text with which the API ends cited text is not reported", async () => {
  const citation = {
    type: "char_location",
    cited_text: "a",
    document_index: 0,
    start_char_index: 0,
    end_char_index: 1,
  };
  const rulesAfter = async (block) =>
    rulesOf(await checked(JSON.stringify(whole([block, words("")]))));
  expect(await rulesAfter(words("a", { citations: [citation] }))).toEqual([]);
  expect(await rulesAfter(words("a"))).toEqual(["block-unreturnable"]);
});

test.each([
  ["missing-final-blank-line", sse(hello).trimEnd()],
  ["byte-order-mark", sse("\uFEFF", hello)],
])("%s is an error only in bytes that are known to be as sent", async (rule, reply) => {
  const file = har({ request: request({ stream: true }), reply });
  expect((await checked(file)).diagnostics).toMatchObject([{ rule, severity: "warning" }]);
  expect((await checked(file, { asSent: true })).diagnostics).toMatchObject([
    { rule, severity: "error" },
  ]);
});
