import { afterEach, describe, expect, test, vi } from "vitest";
import {
  call,
  calls,
  close,
  emptyText,
  emptyThinking,
  end,
  error,
  hello,
  json,
  open,
  reason,
  says,
  sign,
  source,
  sse,
  start,
  stop,
  text,
} from "../../../../test/support/streams.js";
import { eventsIn, feed, typesIn, watch } from "../../../../test/support/written.js";
import { fold, relay } from "../index.js";

const relayed = (body, options) => relay(body, options).text();
const thinks = (index) => [open(index, emptyThinking), sign(index, "c2ln"), close(index)];

afterEach(() => vi.useRealTimers());

test("a stream in the API's own form comes out as it went in, with all its usage at the end", async () => {
  const events = hello.with(
    -2,
    reason("end_turn", { usage: { input_tokens: 3, output_tokens: 9 } }),
  );
  expect(await relayed(sse(events))).toBe(sse(events));
});

test("text is not held back, but message_stop waits for the verdict", async () => {
  const upstream = feed();
  const client = watch(relay(upstream.stream));
  for (const event of hello.slice(0, -2)) {
    upstream.push(sse(event));
    expect(await client.next()).toEqual([event]);
  }
  upstream.push(sse(end()));
  expect(await client.next()).toEqual([]);
  upstream.push(sse(text(0, "more")));
  expect(await client.next()).toMatchObject([{ type: "error" }]);
});

test("overlapping blocks come out one after another", async () => {
  const events = [
    start(),
    open(0, call("a")),
    open(1, emptyText),
    text(1, "Hi"),
    json(0, "{}"),
    close(1),
    close(0),
    end("tool_use"),
  ];
  expect(eventsIn(await relayed(sse(...events))).slice(1, -2)).toEqual([
    open(0, call("a")),
    json(0, "{}"),
    close(0),
    ...says(1, "Hi"),
  ]);
});

test("what came inside a start is streamed", async () => {
  const content = [{ type: "text", text: "Hi" }, call("a", { b: 1 })];
  const events = eventsIn(await relayed(sse(start({ content, stop_reason: "tool_use" }), stop)));
  expect(events.slice(0, -2)).toEqual([
    start(),
    ...says(0, "Hi"),
    open(1, call("a")),
    json(1, '{"b":1}'),
    close(1),
  ]);
  expect(events.at(-2).delta.stop_reason).toBe("tool_use");
});

test("half a character and blank input wait for the next piece, and are never lost", async () => {
  const events = [
    start(),
    says(0, "a\uD83C", "\uDF0A", "\uD83C"),
    calls(1, " ", "{", " ", "}"),
    calls(2, " "),
    end("max_tokens"),
  ];
  const pieces = eventsIn(await relayed(sse(...events))).map(
    ({ delta }) => delta?.text ?? delta?.partial_json,
  );
  expect(pieces.filter(Boolean)).toEqual(["a", "🌊", "\uD83C", " {", " ", "}", " "]);
});

test("counts that the upstream never gave are those with which the API starts", async () => {
  const events = eventsIn(
    await relayed(sse(start({ usage: undefined }), reason("end_turn", { usage: undefined }), stop)),
  );
  const standIns = { input_tokens: 0, output_tokens: 1 };
  expect([events[0].message.usage, events[1].usage]).toEqual([standIns, standIns]);
});

test("unknown events, blocks and fields pass through with their digits", async () => {
  const big = { n: 123_456 };
  const events = [
    start(big),
    { type: "news", ...big },
    { ...open(0, { type: "novel", ...big }), ...big },
    { type: "content_block_delta", index: 0, delta: { type: "novel_delta", ...big }, ...big },
    close(0, big),
    open(1, call("a", big)),
    close(1),
    reason("tool_use", big),
    { ...stop, ...big },
  ];
  const body = await relayed(sse(events).replaceAll("123456", "9007199254740993"));
  expect(body.match(/n\\?":9007199254740993/g)).toHaveLength(10);
});

test("a call that is not UTF-8 is not made to look whole", async () => {
  const body = Buffer.from(sse(start(), calls(0, '{"a":"\xe9"}'), end("tool_use")), "latin1");
  expect(await fold(relay(body))).toMatchObject({ status: "failed", message: { content: [] } });
});

test("the upstream's own error is the one that is sent", async () => {
  const event = { ...error(), request_id: "req_1" };
  expect(eventsIn(await relayed(sse(start(), event)))).toEqual([start(), event]);
});

test("a broken connection is an error that does not hold the exception's text", async () => {
  const body = await relayed(source([sse(hello.slice(0, 3))], new Error("10.0.0.1")).stream);
  expect(eventsIn(body).slice(2)).toEqual([
    text(0, "Hel"),
    { type: "error", error: { type: "api_error", message: "The upstream reply broke off." } },
  ]);
});

test.each([
  [529, JSON.stringify(error()), 529, error()],
  [
    429,
    "<html>",
    429,
    { type: "error", error: { type: "rate_limit_error", message: expect.any(String) } },
  ],
  [
    302,
    "",
    502,
    { type: "error", error: { type: expect.any(String), message: expect.any(String) } },
  ],
])("the status %i stays an error, with its retry headers", async (sent, body, status, expected) => {
  const headers = {
    "retry-after": "7",
    "request-id": "req_1",
    "set-cookie": "a",
    "content-length": "1",
  };
  const response = relay(new Response(body, { status: sent, headers }));
  expect([response.status, Object.fromEntries(response.headers), await response.json()]).toEqual([
    status,
    { "content-type": "application/json", "retry-after": "7", "request-id": "req_1" },
    expected,
  ]);
});

describe("a rewrite", () => {
  const reply = sse(
    start(),
    thinks(0),
    says(1, "My key is s", "k-1."),
    calls(2, '{"a":', "1}"),
    end("tool_use"),
  );
  const rewritten = async (rewrite, body = reply) => fold(relay(body, { rewrite }));

  test("redacts text, renames a tool and hides thinking", async () => {
    const { message, diagnostics } = await rewritten({
      thinking: () => null,
      text: (block) => ({ ...block, text: block.text.replace("sk-1", "***") }),
      tool_use: (block) => ({ ...block, name: "see" }),
    });
    expect([message.content, diagnostics]).toEqual([
      [
        { type: "text", text: "My key is ***." },
        { ...call("toolu_2", { a: 1 }), name: "see" },
      ],
      [],
    ]);
  });

  test("keeps the stop reason right", async () => {
    expect((await rewritten({ tool_use: () => null })).message.stop_reason).toBe("end_turn");
    expect((await rewritten({ text: () => call() }, sse(hello))).message.stop_reason).toBe(
      "tool_use",
    );
  });

  test("lets no copy of the content pass beside the message", async () => {
    const block = { type: "text", text: "secret" };
    const events = [
      start(),
      open(0, emptyText),
      text(0, "secret"),
      { ...block, snapshot: "secret" },
      close(0, { content_block: block }),
      reason("end_turn", { snapshot: "secret" }),
      { ...stop, message: { content: [block] } },
    ];
    const body = await relayed(sse(events), { rewrite: { text: () => null } });
    expect([body.includes("secret"), (await fold(body)).status]).toEqual([false, "complete"]);
  });

  test("that throws on the last event before a timeout still ends the reply", async () => {
    const upstream = source([sse(start(), says(0, "a")).slice(0, -1)], "hang");
    const onOutcome = vi.fn();
    const rewrite = { text: () => JSON.parse("secret") };
    const body = await relayed(upstream.stream, { rewrite, idleTimeout: 10, onOutcome });
    expect([typesIn(body), upstream.cancelled, onOutcome.mock.calls.length]).toEqual([
      ["message_start", "error"],
      true,
      1,
    ]);
  });

  test("leaves other types live", async () => {
    const client = watch(
      relay(source([sse(start(), thinks(0), says(1, "Hi").slice(0, 2))], "hang").stream, {
        rewrite: { thinking: () => null },
        idleTimeout: 50,
      }),
    );
    expect((await client.next()).at(-1)).toEqual(text(0, "Hi"));
  });

  test.each([
    ["max_tokens", "complete"],
    ["tool_use", "failed"],
  ])("never lets a cut call past it under %s", async (stopReason, status) => {
    const body = await relayed(sse(start(), calls(0, '{"a":'), end(stopReason)), {
      rewrite: { tool_use: (block) => block },
    });
    expect([typesIn(body).includes("content_block_start"), (await fold(body)).status]).toEqual([
      false,
      status,
    ]);
  });

  test.each([() => JSON.parse("secret"), () => undefined])(
    "that fails ends the reply, and releases the upstream",
    async (rewrite) => {
      const [upstream, onError] = [source([reply], "hang"), vi.fn()];
      const body = await relayed(upstream.stream, { rewrite: { text: rewrite }, onError });
      expect([typesIn(body).at(-1), upstream.cancelled, onError.mock.calls.length]).toEqual([
        "error",
        true,
        1,
      ]);
      expect(body).not.toMatch(/secret|key/);
    },
  );
});

test("a client that leaves in silence releases the upstream", async () => {
  vi.useFakeTimers();
  const [upstream, onOutcome] = [feed(), vi.fn()];
  await relay(upstream.stream, { onOutcome }).body.cancel();
  expect([upstream.cancelled, vi.getTimerCount()]).toEqual([true, 0]);
  expect(onOutcome.mock.calls).toMatchObject([[{ status: "aborted" }]]);
});

test("pings fill a silence, until the upstream counts as idle", async () => {
  vi.useFakeTimers();
  const upstream = feed();
  const client = watch(relay(upstream.stream, { idleTimeout: 12_000 }));
  await vi.advanceTimersByTimeAsync(5000);
  expect(client.text()).toBe(": ping\n\n");
  upstream.push(sse(start()));
  await vi.advanceTimersByTimeAsync(13_000);
  expect(await client.next()).toMatchObject([
    start(),
    { type: "ping" },
    { type: "ping" },
    { error: { type: "timeout_error" } },
  ]);
});

test("a slow client holds the upstream back, and is not taken for an idle one", async () => {
  vi.useFakeTimers();
  const events = [start(), ...says(0, ...Array.from({ length: 50 }, () => "a")), ...end()];
  const upstream = source(events.map((event) => sse(event)));
  const response = relay(upstream.stream, { idleTimeout: 1000 });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(upstream.pulled).toBe(8);
  expect((await fold(response)).status).toBe("complete");
});
