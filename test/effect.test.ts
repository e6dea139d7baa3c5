import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Stream from "effect/Stream";
import { expect, test, vi } from "vitest";
import { calls, end, error, hello, source, sse, start, stop } from "./support/streams.js";
import { events, message } from "#core/effect";

test("it gives the message, and the events", async () => {
  expect((await Effect.runPromise(message(sse(hello)))).content).toEqual([
    { type: "text", text: "Hello" },
  ]);
  expect(await Effect.runPromise(Stream.runCollect(events(sse(hello))))).toEqual(hello);
});

test.each([
  ["ReplyFailed", () => sse(start(), error())],
  ["ReplyTruncated", () => sse(start())],
  ["ReplyInvalid", () => sse(start(), { ...stop, type: "content_block_stop" })],
  ["ReplyAborted", () => source([sse(start())], AbortSignal.abort().reason).stream],
  ["CallUnfinished", () => sse(start(), calls(0, "{"), end("max_tokens"))],
])("%s is tagged, and comes after the good events", async (_tag, make) => {
  const seen = [];
  const failures = [
    message(make()),
    Stream.runForEach(events(make()), (event) => Effect.sync(() => seen.push(event))),
  ];
  for (const failure of failures)
    expect(await Effect.runPromise(Effect.flip(failure))).toMatchObject({
      _tag,
      outcome: { message: { id: "msg_1" } },
    });
  expect(seen[0]).toEqual(start());
});

test.each([
  ["the message", (body) => message(body)],
  ["the events", (body) => Stream.runDrain(events(body))],
])("interrupting %s cancels a silent body", async (_what, make) => {
  const silent = source([sse(start())], "hang");
  expect(Exit.isFailure(await Effect.runPromiseExit(Effect.timeout(make(silent.stream), 20)))).toBe(
    true,
  );
  await vi.waitFor(() => expect(silent.cancelled).toBe(true));
});

test("misuse is a defect", async () => {
  for (const misuse of [message(7), Stream.runDrain(events(7))])
    expect(Exit.hasDies(await Effect.runPromiseExit(misuse))).toBe(true);
});
