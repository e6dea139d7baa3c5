import { expect, test } from "vitest";
import {
  assistant,
  checked,
  har,
  request,
  result,
  thought,
  tool,
  user,
  words,
} from "../../../../test/support/captures.js";
import { call, error, sse } from "../../../../test/support/streams.js";

const sent = request({
  model: "claude",
  tools: [tool(), tool({ name: "tides" })],
  messages: [{ role: "user", content: "Hi" }, assistant(thought(), words()), user(words())],
});

async function refusalOf(message, body = sent, details) {
  const reply = { type: "error", error: { type: "invalid_request_error", message, details } };
  const { diagnostics } = await checked(
    har({ request: JSON.stringify(body, undefined, 2), reply, status: 400 }),
  );
  return diagnostics.at(-1);
}

test.each([
  ["tools.1.custom.input_schema.type: No.", ["tools", 1, "input_schema", "type"]],
  ["messages.1.content.1.text.text: No.", ["messages", 1, "content", 1, "text"]],
  ["messages.1.content.0.thinking.signature: No.", ["messages", 1, "content", 0, "signature"]],
  ["messages.0.content.0.text: No.", ["messages", 0, "content"]],
  ["messages.9.content.1: No.", ["messages"]],
  ["The model returned the following errors: messages.2: No.", ["messages", 2]],
  ["constructor.name: No.", undefined],
])("%j names the place %j", async (message, path) => {
  const finding = await refusalOf(message);
  expect(finding).toMatchObject({ rule: "request-refused", severity: "warning" });
  expect(finding.message).toContain(message);
  expect(finding.path).toEqual(path);
});

test("a tool's position becomes its name, and the message its rule", async () => {
  const said = "tools.1.custom.input_schema.properties: Property keys should match pattern";
  const { message, excerpt } = await refusalOf(said);
  expect(message).toBe(
    `Found a request that was refused with 400, over the tool "tides"; the server said: "${said}". The rule is tool-property-name.`,
  );
  expect(excerpt.text).toContain('"input_schema"');
});

test("the error's details give the place and the rule, where its message does not", async () => {
  const details = { error_code: "media_download_failed", paths: ["messages.2.content.0"] };
  expect(await refusalOf("No.", sent, details)).toMatchObject({
    rule: "media-unreachable",
    path: ["messages", 2, "content", 0],
  });
});

test("of a message's possible causes, the one that the request shows is named and placed", async () => {
  const late = request({ messages: [user(words()), assistant(call()), user(words(), result())] });
  const said = "`tool_use` ids were found without `tool_result` blocks immediately after";
  expect((await refusalOf(said)).message).toMatch(
    /is call-unanswered or call-not-last or result-not-first\.$/,
  );
  expect(await refusalOf(said, late)).toMatchObject({
    message: expect.stringMatching(/is result-not-first\.$/),
    path: ["messages", 2, "content", 1],
  });
});

test("a key that the server quotes is masked", async () => {
  const key = `sk-ant-api03-${"aB3".repeat(20)}`;
  expect(JSON.stringify(await refusalOf(`Bad key ${key}`))).not.toContain(key.slice(13, 30));
});

test("with no request and no status, the error's type tells a refusal from an outage", async () => {
  expect((await checked(sse(error("invalid_request_error")))).diagnostics).toMatchObject([
    { rule: "request-refused" },
  ]);
  expect((await checked(sse(error("overloaded_error")))).diagnostics).toEqual([]);
});
