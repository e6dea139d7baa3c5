import { expect, test } from "vitest";
import { encode, toSse, toSseStream } from "#core";
import { hello, sse, start, text } from "../../../test/support/streams.js";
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
