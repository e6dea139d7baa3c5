/** `pnpm check:install` runs this file beside Effect 3 too, so it looks for the names of both majors. */
/* oxlint-disable import/namespace */
import * as Cause from "effect/Cause";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Stream from "effect/Stream";
import { describe, expect, test, vi } from "vitest";
import {
  calls,
  cut,
  end,
  error,
  hello,
  ping,
  source,
  sse,
  start,
  stop,
} from "./support/streams.js";
import { events, message } from "deltafold/effect";

const hasDies = (exit) => (Cause.hasDies ?? Cause.isDie)(exit.cause);
const isInterrupted = (exit) => (Cause.hasInterruptsOnly ?? Cause.isInterruptedOnly)(exit.cause);

test("it gives the message, and the events", async () => {
  expect((await Effect.runPromise(message(sse(hello)))).content).toEqual([
    { type: "text", text: "Hello" },
  ]);
  expect([...(await Effect.runPromise(Stream.runCollect(events(sse(hello)))))]).toEqual(hello);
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
    expect(hasDies(await Effect.runPromiseExit(misuse))).toBe(true);
});

describe.each([
  ["message", (body, options) => message(body, options)],
  ["events", (body, options) => Stream.runDrain(events(body, options))],
])("%s of a Stream", (_name, read) => {
  const after = (head, rest) => Stream.concat(Stream.make(head), rest);
  /** Its finalizer takes time, to show that it is awaited. */
  function watched(stream) {
    const state = { released: false };
    const release = Effect.andThen(
      Effect.sleep(5),
      Effect.sync(() => (state.released = true)),
    );
    return Object.assign(state, { stream: Stream.ensuring(stream, release) });
  }

  test("takes bytes, text or events, and can be run again", async () => {
    for (const pieces of [cut(sse(hello), 7), sse(hello).split(""), hello]) {
      const twice = Effect.replicateEffect(read(Stream.fromIterable([...pieces])), 2);
      expect(Exit.isSuccess(await Effect.runPromiseExit(twice))).toBe(true);
    }
  });

  test("gives the Stream its services", async () => {
    const Body = (Context.GenericTag ?? Context.Service)("Body");
    const program = Effect.provideService(read(Stream.fromEffect(Body)), Body, sse(hello));
    expect(Exit.isSuccess(await Effect.runPromiseExit(program))).toBe(true);
  });

  test("takes its failure for a broken connection, and keeps what came before", async () => {
    const reset = { _tag: "Reset" };
    const body = after(sse(hello.slice(0, 3)), Stream.fail(reset));
    const { _tag, outcome } = await Effect.runPromise(Effect.flip(read(body)));
    expect([_tag, outcome.cause.kind, outcome.message.content]).toEqual([
      "ReplyTruncated",
      "transport",
      [{ type: "text", text: "Hel" }],
    ]);
    expect(outcome.cause.error).toBe(reset);
    const worded = await Effect.runPromise(Effect.flip(read(Stream.fail("reset"))));
    expect(worded.outcome.cause).toEqual({ kind: "transport", error: new Error("reset") });
  });

  test.each([sse(start()), sse(hello)])("passes on its defect or interruption %#", async (head) => {
    const bug = new Error("bug");
    const died = await Effect.runPromiseExit(read(after(head, Stream.die(bug))));
    expect([hasDies(died), Cause.squash(died.cause)]).toEqual([true, bug]);
    const interrupted = read(after(head, Stream.fromEffect(Effect.interrupt)));
    expect(isInterrupted(await Effect.runPromiseExit(interrupted))).toBe(true);
  });

  test.each([
    ["an interruption", (body) => Effect.timeout(read(body), 20), start(), /^Timeout/],
    ["an idle timeout", (body) => read(body, { idleTimeout: 20 }), start(), /^ReplyTruncated/],
    ["a fault", (body) => read(body), { type: "content_block_stop" }, /^ReplyInvalid/],
  ])("has released it by the end of %s", async (_what, run, first, tag) => {
    const silent = watched(after(first, Stream.never));
    const { _tag } = await Effect.runPromise(Effect.flip(run(silent.stream)));
    expect([_tag, silent.released]).toEqual([expect.stringMatching(tag), true]);
  });

  test("refuses at once one from the other major", () => {
    const brand = Stream.StreamTypeId ? "~effect/Stream" : Symbol.for("effect/Stream");
    expect(() => read({ [brand]: {} })).toThrow(/from Effect \d, and deltafold has loaded Effect/);
  });
});

test("an endless Stream is read only as far as it is wanted", async () => {
  let pulled = 0;
  const pings = Stream.forever(Stream.fromEffect(Effect.sync(() => (pulled++, ping))));
  const slowly = Stream.tap(events(Stream.concat(Stream.make(start()), pings)), () =>
    Effect.sleep(5),
  );
  await Effect.runPromise(Stream.runDrain(Stream.take(slowly, 3)));
  // `follow` reads a few updates ahead.
  expect(pulled).toBeLessThan(25);
});
