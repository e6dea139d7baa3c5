/** Where a small difference decides whether a reply, or a call, can be trusted. */
import { expect, test } from "vitest";
import { call, calls, end, says, sse, start, stop } from "../../../../test/support/streams.js";
import { fold } from "../index.js";

const content = [{ type: "text", text: "a" }];

test.each([
  ["the same content", { content }, { content }, "complete", content],
  ["other content", { content }, { content: [{ type: "text", text: "b" }] }, "invalid", content],
  ["content that the first lacked", {}, { content }, "invalid", []],
  ["another id", {}, { id: "msg_2" }, "invalid", []],
])("a second start with %s", async (_name, first, second, status, folded) => {
  expect(await fold([start(first), start(second), ...end()])).toMatchObject({
    status,
    message: { id: "msg_1", content: folded },
  });
});

test("a second start with the same id and no content adds its fields", async () => {
  const { message } = await fold([start(), start({ model: "model-b" }), ...end()]);
  expect(message.model).toBe("model-b");
});

test.each([
  [stop, "complete"],
  [{ ...stop, abandoned_blocks: [0] }, "truncated"],
])("with every block stopped and no stop reason, %j gives %s", async (last, status) => {
  expect((await fold([start(), ...says(0, "a"), last])).status).toBe(status);
});

test("a last call that is not UTF-8 is invalid, not cut, even under max_tokens", async () => {
  const body = Buffer.from(sse(start(), calls(0, '{"a":"\xe9"}'), end("max_tokens")), "latin1");
  expect((await fold(body)).unfinished).toMatchObject([{ why: "invalid" }]);
});

test("only a call that came inside a start which was itself cut short is doubted for that", async () => {
  const inStart = await fold([start({ content: [call("a", { b: 1 })] }), ...end("tool_use")]);
  const after = await fold([start({ stop_reason: "max_tokens" }), ...calls(0, '{"b":1}'), stop]);
  expect([inStart.unfinished, after.unfinished]).toEqual([[], []]);
});
