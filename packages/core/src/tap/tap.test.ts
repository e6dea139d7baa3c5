import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { whole } from "../../../../test/support/captures.js";
import { cases } from "../../../../test/support/cases.js";
import {
  collect,
  cut,
  error,
  hello,
  source,
  sse,
  start,
  stop,
} from "../../../../test/support/streams.js";
import { TapStream, fold, tapFetch } from "../index.js";

const API = "http://127.0.0.1/v1/messages";

describe.each([
  [
    "TapStream",
    async (body, onOutcome) =>
      body.pipeThrough(
        new TapStream({
          onOutcome,
          response: new Response("", { headers: { "content-type": "text/event-stream" } }),
        }),
      ),
  ],
  [
    "tapFetch",
    async (body, onOutcome) => {
      const inner = async () =>
        new Response(body, { headers: { "content-type": "text/event-stream" } });
      return (await tapFetch(inner, { onOutcome })(API, { method: "POST" })).body;
    },
  ],
])("%s", (_name, tapped) => {
  test("hands on the very same chunks, and reports once what fold would", async () => {
    for (const { name, bytes } of cases) {
      const [chunks, onOutcome] = [[...cut(bytes, 90)], vi.fn()];
      const { items } = await collect(await tapped(source(chunks).stream, onOutcome));
      expect(
        items.length === chunks.length && items.every((chunk, n) => chunk === chunks[n]),
        name,
      ).toBe(true);
      expect(
        onOutcome.mock.calls.map(([outcome]) => outcome),
        name,
      ).toEqual([await fold(bytes)]);
    }
  });

  test("holds nothing back, reads hardly ahead, and passes a cancellation on", async () => {
    const [body, onOutcome] = [source(cut(sse(hello), 5)), vi.fn()];
    const reader = (await tapped(body.stream, onOutcome)).getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe("event");
    await sleep(10);
    expect(body.pulled).toBeLessThan(4);
    await reader.cancel("enough");
    await vi.waitFor(() => expect(body.cancelled).toBe(true));
    expect(onOutcome.mock.calls).toMatchObject([{ 0: { status: "aborted", reason: "enough" } }]);
  });

  test("passes a failure on after every chunk", async () => {
    const [reset, onOutcome] = [new Error("reset"), vi.fn()];
    const { items, thrown } = await collect(
      await tapped(
        source(
          hello.slice(0, 3).map((event) => sse(event)),
          reset,
        ).stream,
        onOutcome,
      ),
      () => sleep(2),
    );
    expect([items.length, thrown, onOutcome.mock.calls[0][0].cause]).toEqual([
      3,
      reset,
      { kind: "transport", error: reset },
    ]);
  });

  test("fails the body if its callback throws", async () => {
    const body = source([sse(stop)], "hang");
    const { thrown } = await collect(
      await tapped(body.stream, ({ status }) => {
        throw new Error(status);
      }),
    );
    expect(thrown.message).toBe("invalid");
    await vi.waitFor(() => expect(body.cancelled).toBe(true));
  });
});

test("with no response to go by, a TapStream tells the form from the first byte", async () => {
  const onOutcome = vi.fn();
  for (const body of [JSON.stringify(whole()), sse(hello)])
    await collect(source(["", body]).stream.pipeThrough(new TapStream({ onOutcome })));
  expect(onOutcome.mock.calls.map(([{ status }]) => status)).toEqual(["complete", "complete"]);
});

describe("tapFetch", () => {
  async function call(response, ...args) {
    const onOutcome = vi.fn();
    const given = await tapFetch(async () => response, { onOutcome })(...args);
    return {
      given,
      text: await given.text(),
      statuses: onOutcome.mock.calls.map(([{ status }]) => status),
    };
  }

  test.each([
    [Response.json(whole()), "complete"],
    [Response.json(error(), { status: 529 }), "failed"],
    [new Response(sse(start())), "truncated"],
    [new Response(null, { status: 204 }), "truncated"],
  ])("reports reply %#, and keeps its head", async (response, status) => {
    Object.defineProperty(response, "url", { value: API });
    const { given, statuses } = await call(
      response,
      new Request(`${API}?beta=true`, { method: "POST" }),
    );
    expect([statuses, given.status, given.url, [...given.headers]]).toEqual([
      [status],
      response.status,
      API,
      [...response.headers],
    ]);
  });

  test.each([
    "/v1/projects/p/publishers/anthropic/models/claude:streamRawPredict",
    "/model/us.anthropic.claude-opus-5/invoke",
  ])("knows %s", async (path) => {
    expect(
      (await call(Response.json(whole()), new URL(path, API), { method: "post" })).statuses,
    ).toEqual(["complete"]);
  });

  test.each([
    [`${API}/count_tokens`, "POST"],
    [`${API}/batches`, "POST"],
    ["http://127.0.0.1/v1/models", "GET"],
    [API, "OPTIONS"],
    ["http://127.0.0.1/a?next=/v1/messages", "POST"],
  ])("leaves %s %s alone", async (url, method) => {
    const response = new Response("a");
    const { given, statuses } = await call(response, url, { method });
    expect([given === response, statuses]).toEqual([true, []]);
  });
});
