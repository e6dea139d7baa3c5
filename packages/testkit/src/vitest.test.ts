import { expect, test } from "vitest";
import { encode, toSse, toSseStream } from "#core";
import { calls, end, hello, sse, start, text } from "../../../test/support/streams.js";
import { reply } from "./index.js";
import "./vitest.js";

test("toBeValidStream takes any source", async () => {
  await expect(sse(hello)).toBeValidStream();
  await expect(hello).toBeValidStream({ strict: true });
  await expect(new Response(sse(hello))).toBeValidStream();
  await expect(sse(hello, "data: [DONE]\n\n")).not.toBeValidStream({ strict: true });
});

test("it fails at once for a stream in memory, and says why", () => {
  expect(() => expect(sse(start(), text(0, "a"))).toBeValidStream()).toThrow(
    "error delta-before-block-start (event 1, line 5): Found content_block_delta for block 0",
  );
  expect(() => expect(hello).not.toBeValidStream()).toThrow("not to be valid");
});

test("toFoldTo compares at a level", async () => {
  const message = reply("Hello");
  await expect(toSseStream(encode(message))).toFoldTo(message);
  await expect(hello).toFoldTo(message, "same-content");
  await expect(hello).not.toFoldTo(message);
  expect(() =>
    expect(toSse(encode(message))).toFoldTo({
      ...message,
      content: [{ type: "text", text: "Help" }],
    }),
  ).toThrow(
    'to be identical, and it is different.\n  content[0].text: expected has "Help", the stream has "Hello"',
  );
  expect(() => expect(hello.slice(0, -1)).toFoldTo(message, "different")).toThrow("truncated");
});

test("a stream that folds, and breaks a client, is not valid", () => {
  const unnamed = sse(hello).replaceAll(/^event.*\n/gm, "");
  expect(() => expect(unnamed).toBeValidStream()).toThrow(
    "`@anthropic-ai/sdk` and Python's `anthropic` throw; Claude Code asks again.",
  );
  expect(() => expect(unnamed).toFoldTo(reply("Hello"), "same-content")).not.toThrow();
});

test("invalid tool input is valid only if the request asks for eager streaming", async () => {
  const body = sse(start(), calls(0, '{"a":b}'), end("tool_use"));
  const request = (eager_input_streaming) => ({ tools: [{ name: "look", eager_input_streaming }] });
  await expect(body).toBeValidStream({ request: request(true) });
  await expect(body).not.toBeValidStream({ request: request(false) });
  await expect(body).not.toBeValidStream();
});
