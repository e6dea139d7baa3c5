import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, test } from "vitest";
import { mockFetch, reply } from "#testkit";
import { cases } from "../../../../test/support/cases.js";
import { loopback } from "../../../../test/support/loopback.js";
import {
  calls,
  close,
  collect,
  delta,
  emptyText,
  emptyThinking,
  end,
  hello,
  open,
  ping,
  says,
  source,
  sse,
  start,
  text,
} from "../../../../test/support/streams.js";
import { FoldStream, compare, fold, follow, followText, foldMessage } from "../index.js";

test("follow gives what FoldStream gives, and throws what foldMessage throws", async () => {
  for (const { name, bytes } of cases) {
    const [followed, piped] = [
      await collect(follow(bytes)),
      await collect(source([bytes]).stream.pipeThrough(new FoldStream())),
    ];
    const thrown = await foldMessage(bytes).then(
      () => undefined,
      (error) => error,
    );
    expect([followed.items, followed.thrown?.outcome], name).toEqual([
      piped.items,
      thrown?.outcome,
    ]);
  }
});

test("it throws for an error status, and for misuse", async () => {
  expect((await collect(follow(new Response("", { status: 529 })))).thrown.outcome).toMatchObject({
    status: "failed",
    retryable: true,
  });
  expect((await collect(follow(7))).thrown).toBeInstanceOf(TypeError);
});

test("leaving cancels the source: in the loop, before it, or while it waits", async () => {
  const sources = [0, 1, 2].map((n) => source(n === 0 ? [sse(start())] : [], "hang"));
  for await (const _ of follow(sources[0].stream)) break;
  await follow(sources[1].stream).return();
  const waiting = follow(sources[2].stream);
  const pending = waiting.next();
  await waiting.return();
  expect([(await pending).done, ...sources.map(({ cancelled }) => cancelled)]).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test("calls of next that overlap get the events in order", async () => {
  const updates = follow(source(hello.map((event) => sse(event))).stream);
  expect(
    (await Promise.all(hello.map(() => updates.next()))).map(({ value }) => value.event),
  ).toEqual(hello);
});

test("followText gives just the text that is new, and then throws", async () => {
  const events = [
    start({ content: [{ type: "text", text: "a" }] }),
    open(1, emptyThinking),
    delta(1, { type: "thinking_delta", thinking: "no" }),
    close(1),
    open(2, { type: "new" }),
    text(2, "no"),
    close(2),
    open(3, { type: "text", text: "b" }),
    { ...text(3, "no"), replayed: true },
    text(3, ""),
    text(3, "c"),
  ];
  expect(await collect(followText(sse(events)))).toMatchObject({
    items: ["a", "b", "c"],
    thrown: { outcome: { status: "truncated", message: { content: { 3: { text: "bnoc" } } } } },
  });
});

describe("over real HTTP", () => {
  const events = [start(), ...says(0, "Hel", "lo"), ...calls(1, '{"a":', "1}"), ...end("tool_use")];
  const counts = events.map((_, n) => n + 1).slice(0, -1);
  const partial = async (count) => (await fold(events.slice(0, count))).message;

  /** Sends some events, and does something to the connection once the last has been read. */
  async function ending(count, options, interfere = (_response) => {}) {
    let server;
    const { url, closed } = await loopback((response) =>
      (server = response).write(sse(events.slice(0, count))),
    );
    let seen = 0;
    const { items, thrown } = await collect(
      follow(await fetch(url), options),
      async () => ++seen === count && interfere(server),
    );
    await closed;
    expect([items.length, thrown.outcome.message]).toEqual([count, await partial(count)]);
    return thrown.outcome;
  }

  test.each(counts)("a reset after event %d is a truncation", async (count) => {
    expect(await ending(count, {}, (response) => response.socket.resetAndDestroy())).toMatchObject({
      status: "truncated",
      cause: { kind: "transport" },
    });
  });

  test.each(counts)(
    "a stall after event %d is a truncation, and closes the socket",
    async (count) => {
      expect(await ending(count, { idleTimeout: 150 })).toMatchObject({
        status: "truncated",
        cause: { kind: "idle" },
      });
    },
  );

  test.each(counts)("an abort at event %d aborts, and closes the socket", async (count) => {
    const controller = new AbortController();
    expect(
      await ending(count, { signal: controller.signal }, () => controller.abort()),
    ).toMatchObject({ status: "aborted" });
  });

  test.each([0, ...counts])("a reader that is slow at event %d is not idle", async (slowAt) => {
    let server;
    const { url } = await loopback((response) =>
      (server = response).write(sse(events.slice(0, slowAt + 1))),
    );
    let seen = 0;
    const { items, thrown } = await collect(
      follow(await fetch(url), { idleTimeout: 150 }),
      async () => {
        if (seen++ === slowAt)
          await sleep(250).then(() => server.end(sse(events.slice(slowAt + 1))));
      },
    );
    expect([items.length, thrown]).toEqual([events.length, undefined]);
  });

  test.each([
    ["fold", (response, options) => fold(response, options)],
    [
      "follow",
      async (response, options) => (await collect(follow(response, options))).thrown.outcome,
    ],
  ])("%s ends a stream of only pings after progressTimeout", async (_name, read) => {
    const { url, closed } = await loopback((response) => {
      response.write(sse(start(), open(0, emptyText), text(0, "a")));
      const pinging = setInterval(() => response.write(sse(ping)), 10);
      response.once("close", () => clearInterval(pinging));
    });
    expect(await read(await fetch(url), { progressTimeout: 150 })).toMatchObject({
      status: "truncated",
      cause: { kind: "stalled" },
      message: { content: [{ text: "a" }] },
    });
    await closed;
  });
});

describe("the official SDK's event streams", () => {
  const message = reply({ thinking: "Hm." }, "Hello", {
    call: "look",
    input: { a: "b".repeat(2000) },
  });
  const params = { model: "m", max_tokens: 1, messages: [] };
  const clientFor = (answer) =>
    new Anthropic({ apiKey: "none", maxRetries: 0, fetch: mockFetch(answer) });

  describe.each([
    ["create", (client) => client.messages.create({ ...params, stream: true })],
    ["beta create", (client) => client.beta.messages.create({ ...params, stream: true })],
    ["stream", (client) => client.messages.stream(params)],
    ["beta stream", (client) => client.beta.messages.stream(params)],
  ])("from %s", (_name, begin) => {
    test("fold, however slow the reader", async () => {
      const outcome = await fold(await begin(clientFor(message)));
      const { items } = await collect(follow(await begin(clientFor(message))), () => sleep(1));
      expect([
        outcome.diagnostics,
        compare(message, outcome.message).differences,
        compare(message, items.at(-1).message).differences,
      ]).toEqual([[], [], []]);
    });

    test("fail with the API's error", async () => {
      const outcome = await fold(
        await begin(
          clientFor({ message, after: 3, delay: 1, error: { type: "overloaded_error" } }),
        ),
      );
      expect(outcome).toMatchObject({
        status: "failed",
        retryable: true,
        error: { type: "overloaded_error" },
      });
    });

    test("are aborted when the fold gives up", async () => {
      const stream = await begin(clientFor({ message, after: 3, stall: true }));
      expect([
        (await fold(stream, { idleTimeout: 30 })).status,
        stream.controller.signal.aborted,
      ]).toEqual(["truncated", true]);
    });
  });

  test("a stream helper's error status is kept", async () => {
    const client = clientFor({
      error: { type: "rate_limit_error" },
      headers: { "retry-after": "2" },
    });
    expect(await fold(client.messages.stream(params))).toMatchObject({
      status: "failed",
      httpStatus: 429,
      retryAfterMs: 2000,
    });
  });
});
