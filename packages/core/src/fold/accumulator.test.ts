import { describe, expect, test } from "vitest";
import {
  call,
  calls,
  close,
  cut,
  delta,
  emptyText,
  emptyThinking,
  end,
  error,
  hello,
  json,
  message,
  open,
  ping,
  reason,
  rulesOf,
  says,
  sign,
  sse,
  start,
  stop,
  text,
} from "../../../../test/support/streams.js";
import { Folder, fold, foldMessage, readMessage } from "../index.js";

const citation = {
  type: "web_search_result_location",
  cited_text: "a",
  url: "b",
  encrypted_index: "c",
};
const cite = (index) => delta(index, { type: "citations_delta", citation });

function deepFreeze(value) {
  if (typeof value === "object" && value !== null)
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe("nothing is lost or invented", () => {
  test("deltas add to what a start held, and no input is changed", async () => {
    const events = deepFreeze([
      start({
        content: [{ type: "text", text: "first" }],
        usage: { input_tokens: 1, output_tokens: 1 },
      }),
      open(1, { type: "text", text: "a", citations: [citation] }),
      text(1, "b"),
      cite(1),
      close(1),
      open(2, { type: "thinking", thinking: "c" }),
      delta(2, { type: "thinking_delta", thinking: "d" }),
      sign(2, "e"),
      close(2),
      ...end(),
    ]);
    expect((await foldMessage(events)).content).toEqual([
      { type: "text", text: "first" },
      { type: "text", text: "ab", citations: [citation, citation] },
      { type: "thinking", thinking: "cd", signature: "e" },
    ]);
  });

  test("every known delta folds into an unknown block", async () => {
    const deltas = [
      text(0, "a"),
      cite(0),
      sign(0, "b"),
      delta(0, { type: "thinking_delta", thinking: "c" }),
      delta(0, { type: "compaction_delta", content: "d" }),
    ];
    expect(
      (await foldMessage([start(), open(0, { type: "new" }), ...deltas, close(0), ...end()]))
        .content,
    ).toEqual([
      {
        type: "new",
        text: "a",
        citations: [citation],
        signature: "b",
        thinking: "c",
        content: "d",
      },
    ]);
  });

  test.each([
    [emptyThinking, text(0, "a")],
    [emptyText, delta(0, { type: "thinking_delta", thinking: "a" })],
    [emptyText, sign(0, "a")],
    [emptyText, json(0, "")],
    [emptyText, delta(0, { type: "compaction_delta", content: "a" })],
    [call(), cite(0)],
    [{ type: "new", text: 7 }, text(0, "a")],
    [{ type: "new", citations: 7 }, cite(0)],
  ])("%j refuses %j", async (block, event) => {
    const outcome = await fold([start(), open(0, block), event]);
    expect(outcome).toMatchObject({ status: "invalid", at: { event: 2 } });
    expect(outcome.diagnostics.at(-1)).toMatchObject({
      rule: "delta-block-mismatch",
      path: ["delta", "type"],
    });
  });

  test("a compaction delta replaces the keys that it has, with null too", async () => {
    const block = { type: "compaction", content: "old", encrypted_content: "kept" };
    const after = async (fields) =>
      (
        await foldMessage([
          start(),
          open(0, block),
          delta(0, { type: "compaction_delta", ...fields }),
          close(0),
          ...end(),
        ])
      ).content[0];
    expect(await after({ content: null })).toEqual({ ...block, content: null });
    expect(await after({ encrypted_content: "new" })).toEqual({
      ...block,
      encrypted_content: "new",
    });
  });

  test.each([
    [
      { type: "text", text: "a", citations: [] },
      [{ type: "incomplete_text", text: "a", citations: null }],
    ],
    [
      { type: "text", text: "a", citations: [citation] },
      [{ type: "incomplete_text", text: "a", citations: [citation] }],
    ],
    [
      { type: "thinking", thinking: "a", signature: "" },
      [{ type: "incomplete_thinking", thinking: "a" }],
    ],
    [
      { ...call(), type: "mcp_tool_use", server_name: "s" },
      [
        {
          type: "incomplete_mcp_tool_use",
          tool_use_id: "toolu_1",
          name: "look",
          server_name: "s",
          partial_json: "",
        },
      ],
    ],
    [{ type: "redacted_thinking", data: "a" }, []],
  ])("%j, stopped as incomplete, moves to incomplete_content", async (block, expected) => {
    const outcome = await fold([
      start(),
      open(0, block),
      close(0, { incomplete: true }),
      ...end("pause_turn"),
    ]);
    expect([
      outcome.message.content,
      outcome.message.incomplete_content,
      outcome.diagnostics,
    ]).toStrictEqual([[], expected, []]);
  });

  test("message_delta sets any key, and its null erases none", async () => {
    const edits = { applied_edits: [] };
    const first = reason("end_turn", { context_management: edits, input_transformations: [] });
    const second = {
      type: "message_delta",
      context_management: null,
      usage: { input_tokens: null, extra: null },
      delta: JSON.parse('{"stop_reason":null,"stop_details":null,"__proto__":{"a":1}}'),
    };
    expect(JSON.stringify(await foldMessage([start(), first, second, stop]))).toBe(
      JSON.stringify({
        ...message({
          stop_reason: "end_turn",
          usage: { input_tokens: 3, output_tokens: 9, extra: null },
        }),
        context_management: edits,
        input_transformations: [],
        stop_details: null,
        ...JSON.parse('{"__proto__":{"a":1}}'),
      }),
    );
  });

  test("what is no part of a message stays reachable", async () => {
    const extras = [
      delta(0, { type: "tone_delta", tone: "calm" }),
      delta(0, { type: "text_delta", text: "a", logprob: -1 }),
      delta(0, { type: "text_delta", text: "b" }, { sequence: 3 }),
      { ...reason("end_turn"), delta: { stop_reason: "end_turn", content: "not this" } },
      { ...stop, metrics: { latency: 1 } },
    ];
    const outcome = await fold(sse(start(), open(0, emptyText), extras, { type: "news", a: 1 }));
    expect(outcome.unfolded).toEqual(extras.map((value, n) => ({ event: n + 2, value })));
    expect(outcome.message.content).toEqual([{ type: "text", text: "ab" }]);
  });

  test("of a run of pings with extra keys, the last is kept", async () => {
    const pings = Array.from({ length: 100 }, (_, cost) => ({ ...ping, cost }));
    const outcome = await fold([...pings, ...hello], { limits: { messageSize: 1000 } });
    expect(outcome).toMatchObject({
      status: "complete",
      unfolded: [{ event: 99, value: { cost: 99 } }],
    });
  });

  test("no usage is made up", async () => {
    expect(
      await foldMessage(
        sse(start({ usage: undefined }), reason("end_turn", { usage: undefined }), stop),
      ),
    ).not.toHaveProperty("usage");
  });
});

describe("diagnostics", () => {
  test("say what was found, what was expected and where", async () => {
    expect(
      await fold(sse(": hi\n", start(), ping, open(0, emptyText), text("0", "a"))),
    ).toMatchObject({
      at: { event: 3, line: 12 },
      diagnostics: [
        {
          rule: "invalid-field",
          severity: "error",
          event: 3,
          line: 12,
          path: ["index"],
          message: 'Found "0" at index; expected a whole number from 0.',
        },
      ],
    });
  });

  test.each([
    start({ content: "" }),
    start({ id: 7 }),
    start({ stop_reason: 1 }),
    start({ usage: { input_tokens: "3" } }),
    open(0.5, emptyText),
    open(0, { text: "" }),
    open(0, call(7)),
    open(0, call("a", [])),
    reason("end_turn", { usage: { output_tokens: -1 } }),
    close(0, { incomplete: "yes" }),
    { type: 7 },
  ])("a wrong type that the fold depends on is an error: %j", async (event) => {
    expect(await fold([event])).toMatchObject({
      status: "invalid",
      diagnostics: [{ rule: "invalid-field" }],
    });
  });

  test("repeats are counted", async () => {
    const outcome = await fold([...Array.from({ length: 50 }, () => ({ type: "news" })), ...hello]);
    expect(outcome.diagnostics).toMatchObject([{ rule: "unknown-event", event: 0, count: 50 }]);
  });

  test("endless different findings of one rule are counted too", async () => {
    const { diagnostics } = await fold([
      ...Array.from({ length: 500 }, (_, n) => ({ type: `news_${n}` })),
      ...hello,
    ]);
    expect([diagnostics.length, diagnostics.at(-1).count]).toEqual([100, 401]);
  });

  test("strict makes a warning an error, unless it is about an unknown variant", async () => {
    expect(await fold(sse(start(), hello), { strict: true })).toMatchObject({
      status: "invalid",
      at: { event: 1 },
      message: { content: [] },
      diagnostics: [{ severity: "error" }],
    });
    expect((await fold(sse(start(), calls(0), end()), { strict: true })).status).toBe("invalid");
    const unknown = await fold(
      sse(
        start(),
        { type: "news" },
        open(0, { type: "new" }),
        delta(0, { type: "new" }),
        close(0),
        end("new"),
      ),
      { strict: true },
    );
    expect([unknown.status, rulesOf(unknown)]).toEqual([
      "complete",
      ["unknown-event", "unknown-block", "unknown-delta", "unknown-variant"],
    ]);
  });

  test.each([
    ["<!DOCTYPE html>\n<html></html>", "an HTML page"],
    ['<?xml version="1.0"?>', "HTML or XML"],
    ['data: {"choices":[]}\n\n', "OpenAI's format"],
    ['event: response.created\ndata: {"type":"response.created"}\n\n', "OpenAI's format"],
    ['data: {"candidates":[]}\n\n', "Gemini's format"],
    ['{"object":"chat.completion"}', "OpenAI's format"],
    [JSON.stringify(message(), null, 2), "a plain JSON message"],
    [hello.map((event) => JSON.stringify(event)).join("\n"), "events as plain JSON"],
    ['{"a":1}', "other JSON"],
    ["Unauthorized", "plain text"],
    [Uint8Array.of(0x1f, 0x8b, 8, 0), "gzip data"],
    [Buffer.from(`\uFEFF${sse(hello)}`, "utf16le"), "UTF-16 text"],
    ["\0\0\u0001x\u000b:event-type", "Bedrock's binary"],
  ])("another kind of body is named: %#", async (body, name) => {
    const outcome = await fold(cut(body, 3));
    expect(outcome).toMatchObject({
      status: "invalid",
      diagnostics: [{ rule: "not-an-event-stream", message: expect.stringContaining(name) }],
    });
  });

  test("a whole message as an event cannot stand in for the events", async () => {
    const outcome = await fold(`data: ${JSON.stringify(message())}\n\n`);
    expect(outcome.status).toBe("invalid");
    expect(outcome.diagnostics.at(-1)).toMatchObject({
      rule: "not-an-event-stream",
      message: expect.stringContaining("a plain JSON message"),
    });
  });

  test.each([
    ["event: keepalive\ndata: ok\n\n", ["unknown-event"]],
    ["event: keepalive\ndata: {}\n\n", ["unknown-event"]],
    ["event: keepalive\ndata: 7\n\n", ["unknown-event"]],
    ['event: keepalive\ndata: {"type":"heartbeat"}\n\n', ["unknown-event"]],
    ["event: ping\ndata: {}\n\n", ["empty-event"]],
    ["event: ping\ndata: \n\n", ["empty-event"]],
    ['event: message\ndata: {"type":"ping"}\n\n', ["missing-event-name"]],
    ["event: ping\n\n", []],
    ["  \n", []],
  ])("the keep-alive %j is harmless", async (frame, rules) => {
    const outcome = await fold(sse(hello.slice(0, 3), frame, hello.slice(3)));
    expect([outcome.status, rulesOf(outcome), outcome.message.content[0].text]).toEqual([
      "complete",
      rules,
      "Hello",
    ]);
  });

  test.each([
    ["event: content_block_delta\n\n", "event-data-lost"],
    ["event: content_block_delta\ndata: \n\n", "malformed-json"],
    ['event: chunk\ndata: {"type":"content_block_delta"\n\n', "malformed-json"],
    ['event: chunk\ndata: {"type":"ping"}\n\n', "event-name-mismatch"],
    ['event: message_stop\ndata: {"type":"news"}\n\n', "event-name-mismatch"],
    ["event: message_stop\ndata: {}\n\n", "invalid-field"],
    ["data: null\n\n", "invalid-field"],
    [`\uFEFFdata: ${JSON.stringify(text(0, "lost"))}\n\n`, "event-outside-data"],
  ])("the frame %j puts the content in doubt", async (frame, rule) => {
    const outcome = await fold(sse(hello.slice(0, 3), frame, hello.slice(3)));
    expect([outcome.status, rulesOf(outcome), outcome.at.event]).toEqual(["invalid", [rule], 3]);
  });
});

test("a separator with white space on it is named as the cause", async () => {
  expect((await fold(sse(hello).replace("\n\n", "\n \n"))).diagnostics).toMatchObject([
    { rule: "malformed-json", message: expect.stringContaining("line 3 holds white space") },
  ]);
});

test("every prefix of a stream is truncated", async () => {
  const body = `\uFEFF${sse(hello)}`;
  for (let length = 0; length < body.length - 2; length++) {
    expect(await fold(body.slice(0, length)), `${length}`).toMatchObject({
      status: "truncated",
      cause: { kind: "ended" },
    });
  }
});

describe("limits", () => {
  const deep = "[".repeat(200_000) + "]".repeat(200_000);
  const cyclic = { type: "ping" };
  cyclic.self = cyclic;

  test.each([
    ["tool input", sse(start(), calls(0, `{"a":${deep}}`))],
    ["an event", `event: ping\ndata: {"type":"ping","a":${deep}}\n\n`],
    ["a parsed event", [cyclic]],
  ])("nesting is limited in %s", async (_where, body) => {
    expect(await fold(body)).toMatchObject({
      status: "invalid",
      diagnostics: [{ rule: "limit-depth", message: expect.stringContaining("1000") }],
    });
  });

  test.each([
    ["text", emptyText, text(0, "abcdefgh")],
    ["thinking", emptyThinking, delta(0, { type: "thinking_delta", thinking: "abcdefgh" })],
    ["tool input", call(), json(0, "abcdefgh")],
    ["citations", emptyText, cite(0)],
    ["unknown deltas", emptyText, delta(0, { type: "new" })],
    ["message deltas", emptyText, reason("end_turn")],
  ])("endless %s meets the message limit", async (_what, block, event) => {
    function* endless() {
      yield sse(start(), open(0, block));
      for (let count = 0; count < 5000; count++) yield sse(event);
    }
    const outcome = await fold(endless(), { limits: { messageSize: 5000 } });
    expect([outcome.status, rulesOf(outcome).at(-1)]).toEqual(["invalid", "limit-message-size"]);
  });

  test("they hold for parsed events, pre-filled starts and non-streaming bodies", async () => {
    const body = message({ content: [emptyText, emptyText], stop_reason: "end_turn" });
    expect(rulesOf(await fold(hello, { limits: { eventBytes: 50 } }))).toEqual([
      "limit-event-size",
    ]);
    expect(rulesOf(await fold([start(body)], { limits: { blocks: 1 } }))).toEqual(["limit-blocks"]);
    for (const [limits, rule] of [
      [{ blocks: 1 }, "limit-blocks"],
      [{ messageSize: 50 }, "limit-message-size"],
      [{ depth: 2 }, "limit-depth"],
    ]) {
      const outcome = await readMessage(JSON.stringify(body), { limits });
      expect([outcome.status, rulesOf(outcome)]).toEqual(["invalid", [rule]]);
    }
  });
});

describe("Folder", () => {
  test("folds synchronously, and gives each update inside push", () => {
    const seen = [];
    const folder = new Folder({ onUpdate: ({ event }) => seen.push(event) });
    folder.push(sse(hello[0]));
    expect(seen).toEqual([hello[0]]);
    for (const event of hello.slice(1)) folder.push(event);
    expect(folder.end()).toMatchObject({
      status: "complete",
      message: { content: [{ text: "Hello" }] },
    });
    expect(() => folder.push("")).toThrow("has ended");
  });

  test("closes at an error, and ignores what follows", () => {
    const folder = new Folder();
    folder.push(sse(start(), error(), says(0, "late")));
    folder.push({ type: 7 });
    expect([folder.closed, folder.end()]).toMatchObject([
      true,
      { status: "failed", message: { content: [] }, diagnostics: [] },
    ]);
  });

  test("keeps the transport's error", () => {
    expect(new Folder().end(new Error("reset"))).toMatchObject({
      status: "truncated",
      cause: { kind: "transport", error: new Error("reset") },
    });
  });
});

test("a Folder refuses null", () => {
  expect(() => new Folder().push(null)).toThrow("Expected bytes, a string or a parsed event");
});

test.each(["id", "type", "role", "model", "usage"])(
  "message_delta cannot change the %s",
  async (key) => {
    const change = {
      type: "message_delta",
      delta: { stop_reason: "end_turn", [key]: "other" },
      usage: {},
    };
    const outcome = await fold([start(), change, { type: "message_stop" }]);
    expect(outcome.message[key]).toEqual(start().message[key]);
    expect(outcome.unfolded).toEqual([{ event: 1, value: change }]);
  },
);

test.each([
  [{ type: "sketch", input: {} }, 1],
  [{ type: "sketch" }, 0],
  [{ type: "text", text: "", input: {} }, 0],
])("%j, cut while open, leaves %i unfinished calls", async (block, count) => {
  expect((await fold([start(), open(0, block)])).unfinished).toHaveLength(count);
});

test("a frame that follows the start of a line is part of that line", async () => {
  const chunks = [sse(start(), open(0, { type: "text", text: "" })), "data: ", sse(text(0, "a"))];
  expect(await fold(chunks)).toEqual(await fold(chunks.join("")));
});

test("a run of deltas that do not fit is faulted at its first", async () => {
  const body = sse(
    start(),
    open(0, { type: "thinking", thinking: "" }),
    text(0, "a"),
    text(0, "b"),
  );
  expect((await fold(body)).at).toEqual({ event: 2, line: 8 });
});

test("a withdrawn text block may have null citations", async () => {
  const block = { type: "text", text: "a", citations: null };
  const outcome = await fold([start(), open(0, block), close(0, { incomplete: true })]);
  expect(outcome.message.incomplete_content).toEqual([{ ...block, type: "incomplete_text" }]);
});
