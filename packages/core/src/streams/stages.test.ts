import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { loopback } from "../../../../test/support/loopback.js";
import {
  collect,
  emptyText,
  end,
  hello,
  open,
  ping,
  says,
  source,
  sse,
  start,
  stop,
  text,
} from "../../../../test/support/streams.js";
import { EventStream, FoldStream, FrameStream, MessageStream, fold } from "../index.js";

const frames = (events) => events.map((event) => sse(event));
const eventsOf = ({ items }) => items.map(({ event }) => event);

describe.each([
  ["FoldStream", (body, options) => body.pipeThrough(new FoldStream(options))],
  [
    "the three stages",
    (body, options) =>
      body
        .pipeThrough(new FrameStream(options))
        .pipeThrough(new EventStream(options))
        .pipeThrough(new MessageStream(options)),
  ],
])("%s", (_name, pipe) => {
  test("gives every event, and the outcome on message_stop", async () => {
    const result = await collect(pipe(source(frames([ping, ...hello, ping, stop])).stream));
    expect([eventsOf(result), result.thrown]).toEqual([[ping, ...hello], undefined]);
    expect(result.items.at(-1).outcome).toEqual(await fold(sse(ping, hello)));
  });

  test("loses no event to a real connection reset, however slow the reader", async () => {
    const sent = [
      start(),
      open(0, emptyText),
      ...Array.from({ length: 50 }, (_, n) => text(0, `${n} `)),
    ];
    let socket;
    const { url, closed } = await loopback((response) => {
      socket = response.socket;
      response.write(sse(sent));
    });
    const result = await collect(pipe((await fetch(url)).body), async ({ event }) => {
      if (event.type !== "message_start") return;
      socket.resetAndDestroy();
      await closed;
      await sleep(50);
    });
    expect(eventsOf(result)).toEqual(sent);
    expect(result.thrown.outcome).toMatchObject({
      status: "truncated",
      cause: { kind: "transport" },
      message: result.items.at(-1).message,
    });
  });

  test("reads only a little ahead of its reader", async () => {
    const long = source(frames([start(), open(0, emptyText), ...Array(1000).fill(text(0, "a"))]));
    const reader = pipe(long.stream).getReader();
    await reader.read();
    await sleep(20);
    expect(long.pulled).toBeLessThan(60);
    await reader.cancel();
    await vi.waitFor(() => expect(long.cancelled).toBe(true));
  });

  test("cancels a silent source when its reader leaves", async () => {
    const silent = source([], "hang");
    const reader = pipe(silent.stream).getReader();
    const pending = reader.read();
    await sleep(1);
    await reader.cancel();
    expect((await pending).done).toBe(true);
    await vi.waitFor(() => expect(silent.cancelled).toBe(true));
  });

  test("does not take a slow reader for an idle source", async () => {
    const events = [start(), ...says(0, ...Array(80).fill("a")), ...end()];
    const result = await collect(
      pipe(source(frames(events)).stream, { idleTimeout: 20 }),
      async ({ event }) => {
        if (event.type === "message_start") await sleep(80);
      },
    );
    expect([eventsOf(result), result.thrown]).toEqual([events, undefined]);
  });

  test.each([
    [
      "an idle source",
      () => source([sse(start())], "hang"),
      { idleTimeout: 20 },
      { status: "truncated", cause: { kind: "idle" } },
    ],
    [
      "a fault",
      () => source([sse(start(), text(0, "a"))], "hang"),
      {},
      { status: "invalid", at: { event: 1, line: 5 } },
    ],
    [
      "a limit",
      () => source([sse(start(), "x".repeat(400))], "hang"),
      { limits: { eventBytes: 300 } },
      { status: "invalid", at: { event: 1, line: 4 } },
    ],
  ])(
    "ends on %s, after the good events, and cancels the source",
    async (_what, make, options, expected) => {
      const body = make();
      const result = await collect(pipe(body.stream, options));
      expect([eventsOf(result), result.thrown.outcome]).toMatchObject([
        [start()],
        { ...expected, message: { id: "msg_1" } },
      ]);
      await vi.waitFor(() => expect(body.cancelled).toBe(true));
    },
  );

  test("gives nothing more once its signal fires", async () => {
    const controller = new AbortController();
    const result = await collect(
      pipe(source([sse(hello.slice(0, 4))], "hang").stream, { signal: controller.signal }),
      async () => controller.abort("enough"),
    );
    expect([result.items.length, result.thrown.outcome]).toMatchObject([
      1,
      { status: "aborted", reason: "enough" },
    ]);
  });

  test("closes cleanly when the transport fails or lingers after message_stop", async () => {
    for (const then of [new Error("reset"), "hang"]) {
      const result = await collect(pipe(source([sse(hello)], then).stream));
      expect([eventsOf(result), result.thrown]).toEqual([hello, undefined]);
    }
  });
});

test("parsed events enter at either later stage, and are validated", async () => {
  const parsed = (events) => ReadableStream.from(events);
  expect(eventsOf(await collect(parsed(hello).pipeThrough(new MessageStream())))).toEqual(hello);
  expect(
    eventsOf(
      await collect(parsed(hello).pipeThrough(new EventStream()).pipeThrough(new MessageStream())),
    ),
  ).toEqual(hello);
  const { thrown } = await collect(parsed([start(), text(0, 7)]).pipeThrough(new MessageStream()));
  expect(thrown.outcome.diagnostics).toMatchObject([{ rule: "invalid-field" }]);
});

test("validated events carry their place and warnings, and a cut stream of them throws", async () => {
  const { items, thrown } = await collect(
    source(['data: {"type":"ping"}\n\n'])
      .stream.pipeThrough(new FrameStream())
      .pipeThrough(new EventStream()),
  );
  expect(items).toMatchObject([
    { event: ping, at: { event: 0, line: 1 }, diagnostics: [{ rule: "missing-event-name" }] },
  ]);
  expect(thrown.outcome.status).toBe("truncated");
});

test("the wrong kind of input is the caller's misuse", async () => {
  expect((await collect(source(["a"]).stream.pipeThrough(new EventStream()))).thrown).toEqual(
    new TypeError("EventStream takes frames. Pipe bytes through a FrameStream first."),
  );
  expect(
    (await collect(ReadableStream.from([ping]).pipeThrough(new FrameStream()))).thrown,
  ).toBeInstanceOf(TypeError);
});
