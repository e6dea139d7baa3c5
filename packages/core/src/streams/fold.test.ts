import { getEventListeners } from "node:events";
import { PassThrough, Readable } from "node:stream";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  bytesOf,
  cut,
  hello,
  ping,
  source,
  sse,
  start,
  stop,
} from "../../../../test/support/streams.js";
import { fold, foldMessage, readMessage } from "../index.js";

const body = sse(hello);
const half = sse(hello.slice(0, 3));

async function* slowly(items, delay) {
  for (const item of items) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    yield item;
  }
}

test.each([
  ["a string", () => body],
  ["bytes", () => bytesOf(body)],
  ["a Response", () => new Response(body)],
  ["a web stream", () => source(cut(body, 9)).stream],
  ["a Node stream", () => Readable.from(cut(body, 9))],
  ["strings", () => slowly(body.split(/(?=data)/), 0)],
  ["parsed events", () => slowly(hello, 0)],
])("it folds %s", async (_kind, make) => {
  expect((await foldMessage(make())).content).toEqual([{ type: "text", text: "Hello" }]);
});

test.each([
  [() => fold(undefined), "Expected a Response"],
  [() => fold(Promise.resolve(body)), "Await a promise"],
  [() => fold([7]), "got number"],
  [() => readMessage([start()]), "use fold()"],
  [() => fold(body, { idleTimeout: 0 }), "idleTimeout must be"],
  [() => fold(body, { limits: { blocks: NaN } }), "limits.blocks must be"],
  [
    async () => {
      const used = new Response(body);
      await used.text();
      return fold(used);
    },
    "already been read",
  ],
])("misuse rejects: %#", async (misuse, hint) => {
  await expect(misuse()).rejects.toThrow(hint);
});

describe("it always ends, and lets go", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => {
    const timers = vi.getTimerCount();
    vi.useRealTimers();
    if (timers > 0) throw new Error("A timer was left.");
  });

  /** The outcome, which must come after exactly this long. */
  async function after(milliseconds, pending) {
    const settled = vi.fn();
    void pending.then(settled);
    await vi.advanceTimersByTimeAsync(milliseconds - 1);
    expect(settled).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(settled).toHaveBeenCalled();
    return pending;
  }

  test("a silent source is truncated after ten minutes", async () => {
    const silent = source([half], "hang");
    expect(await after(600_000, fold(silent.stream))).toMatchObject({
      status: "truncated",
      cause: { kind: "idle" },
      message: { content: [{ text: "Hel" }] },
    });
    expect(silent.cancelled).toBe(true);
  });

  test("any input puts the idle timeout off", async () => {
    const outcome = await after(
      90 * 8,
      fold(slowly([": hi\n", ...hello.map((event) => sse(event))], 90), { idleTimeout: 100 }),
    );
    expect(outcome.status).toBe("complete");
  });

  test("a timeout beyond what a timer can hold does not fire early", async () => {
    expect(
      (await after(2 ** 32, fold(source([], "hang").stream, { idleTimeout: 2 ** 32 }))).status,
    ).toBe("truncated");
  });

  test("a connection that stays open after message_stop is given a second", async () => {
    const lingering = source([body], "hang");
    expect([(await after(1000, fold(lingering.stream))).status, lingering.cancelled]).toEqual([
      "complete",
      true,
    ]);
  });

  test("pings after message_stop do not prolong that", async () => {
    const pending = fold(slowly([body, ...Array(4).fill(sse(ping))], 300));
    expect((await after(1300, pending)).status).toBe("complete");
    await vi.runAllTimersAsync();
  });

  test("content within that second is noticed", async () => {
    expect((await after(1000, fold(slowly([body, sse(start())], 500)))).status).toBe("invalid");
  });

  test("a transport error truncates before message_stop, and spoils nothing after", async () => {
    const reset = new Error("reset");
    await expect(foldMessage(source([half], reset).stream)).rejects.toMatchObject({
      cause: reset,
      outcome: { cause: { kind: "transport", error: reset } },
    });
    expect((await fold(source([body], reset).stream)).status).toBe("complete");
  });

  test("an invalid stream is cancelled at once", async () => {
    const invalid = source([sse(stop), body]);
    expect([(await fold(invalid.stream)).status, invalid.pulled, invalid.cancelled]).toEqual([
      "invalid",
      1,
      true,
    ]);
  });

  test("a signal aborts, before the start or midway, and its listener goes", async () => {
    const [early, late] = [source([body]), source([half], "hang")];
    expect(await fold(early.stream, { signal: AbortSignal.abort("no") })).toMatchObject({
      status: "aborted",
      reason: "no",
      diagnostics: [],
    });
    const controller = new AbortController();
    const pending = fold(late.stream, { signal: controller.signal });
    await vi.advanceTimersByTimeAsync(1);
    controller.abort();
    expect(await pending).toMatchObject({
      status: "aborted",
      message: { content: [{ text: "Hel" }] },
    });
    expect([
      early.pulled,
      early.cancelled,
      late.cancelled,
      getEventListeners(controller.signal, "abort"),
    ]).toEqual([0, true, true, []]);
  });

  test("a signal that was given only to fetch aborts too", async () => {
    expect((await fold(source([half], AbortSignal.abort().reason).stream)).status).toBe("aborted");
  });

  test("a silent Node stream is destroyed", async () => {
    const silent = new PassThrough();
    await after(50, fold(silent, { idleTimeout: 50 }));
    expect(silent.destroyed).toBe(true);
  });

  test("a source that fails to close changes nothing", async () => {
    const stubborn = new ReadableStream({
      start: (controller) => controller.enqueue(sse(stop)),
      cancel: () => Promise.reject(new Error("no")),
    });
    expect((await fold(stubborn)).status).toBe("invalid");
  });
});
