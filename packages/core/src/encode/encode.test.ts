import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, test } from "vitest";
import { corpus, readJson, recordedMessages } from "../../../../test/support/corpus.js";
import {
  call,
  calls,
  collect,
  end,
  fallback,
  message,
  sse,
  start,
} from "../../../../test/support/streams.js";
import {
  compare,
  encode,
  fold,
  foldMessage,
  readMessage,
  toJson,
  toSse,
  toSseStream,
} from "../index.js";

const text = { type: "text", text: "a🌊b" };

test("it sends what a server would, and splits no character", () => {
  const events = [
    ...encode(
      message({
        content: [text],
        stop_reason: "end_turn",
        usage: { input_tokens: 3, output_tokens: 9, service_tier: "standard" },
      }),
      { deltaLength: 2 },
    ),
  ];
  expect(events).toEqual([
    {
      type: "message_start",
      message: message({ usage: { input_tokens: 3, output_tokens: 1, service_tier: "standard" } }),
    },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "a🌊" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "b" } },
    { type: "content_block_stop", index: 0 },
    {
      type: "message_delta",
      delta: { stop_reason: "end_turn", stop_sequence: null },
      usage: { input_tokens: 3, output_tokens: 9 },
    },
    { type: "message_stop" },
  ]);
});

test.each([
  { content: [text, call("a", { b: 1 })], stop_reason: "max_tokens" },
  { content: [call("a")], stop_reason: "refusal" },
  { content: [text, fallback, text], model: "model-b" },
  { content: [text, fallback, text], model: "an alias" },
  {
    content: [
      { type: "future_tool_use", id: "a", input: { b: 1 } },
      { type: "sketch", input: "free" },
    ],
    novelty: 1,
  },
  {
    content: [call("a")],
    stop_reason: "max_tokens",
    incomplete_content: [
      { type: "incomplete_tool_use", tool_use_id: "b", name: "look", partial_json: '{"a' },
    ],
  },
  { content: [text], incomplete_content: [{ type: "incomplete_text", text: "cu" }] },
  { content: [text], incomplete_content: [{ type: "incomplete_thinking", thinking: "cu" }] },
  { content: [text], incomplete_content: [{ type: "incomplete_sketch" }] },
  { content: [text], incomplete_content: [] },
])("both forms agree on %j", async (fields) => {
  const body = message({ stop_reason: "end_turn", ...fields });
  const [whole, streamed] = [
    await readMessage(JSON.stringify(body)),
    await fold(toSse(encode(body))),
  ];
  expect([streamed.status, compare(whole.message, streamed.message).differences]).toEqual([
    "complete",
    [],
  ]);
  expect(streamed.unfinished.map(({ id, why }) => [id, why])).toEqual(
    whole.unfinished.map(({ id, why }) => [id, why]),
  );
});

test("the stream form takes events as they are read, and lets go of them", async () => {
  const log = [];
  async function* events() {
    try {
      for (;;) yield { type: "ping", count: log.push("made") };
    } finally {
      log.push("closed");
    }
  }
  const reader = toSseStream(events()).getReader();
  expect(new TextDecoder().decode((await reader.read()).value)).toBe(
    'event: ping\ndata: {"type":"ping","count":1}\n\n',
  );
  await reader.cancel();
  expect(log).toEqual(["made", "closed"]);
  expect((await collect(toSseStream(encode(message())))).items).toHaveLength(3);
});

test("misuse is refused", () => {
  expect(() => [...encode(message(), { deltaLength: 0 })]).toThrow("deltaLength");
  expect(() => toSse([{ type: "ping\ndata: forged" }])).toThrow("line break");
});

describe.skipIf(!corpus)("recorded messages", () => {
  test("fold back identical, here and in the official SDK, but for the one that ends in a cut call", async () => {
    const cut = [];
    for (const path of recordedMessages()) {
      const recorded = readJson(path);
      const [streamed, whole] = [
        await fold(toSseStream(encode(recorded))),
        await readMessage(JSON.stringify(recorded)),
      ];
      if (whole.unfinished.length > 0)
        cut.push([path.slice(-11), whole.unfinished, streamed.unfinished]);
      expect(
        [
          streamed.diagnostics,
          compare(whole.unfinished.length > 0 ? whole.message : recorded, streamed.message)
            .differences,
        ],
        path,
      ).toEqual([[], []]);

      const client = new Anthropic({
        apiKey: "none",
        fetch: async () => new Response(toSseStream(encode(recorded))),
      });
      const { content } = await client.beta.messages
        .stream({ model: "m", max_tokens: 1, messages: [] })
        .finalMessage();
      expect(compare({ content: recorded.content }, { content }).differences, path).toEqual([]);
    }
    const unfinished = [{ index: 2, name: "calculate", why: "cut" }];
    expect(cut).toMatchObject([["44cf6d.json", unfinished, unfinished]]);
  });
});

test("a large integer that was folded is written out again as the number that it was", async () => {
  const input = '{"id":9007199254740993,"text":"9007199254740993"}';
  const folded = await foldMessage(sse(start(), calls(0, input), end("tool_use")));
  expect(folded.content[0].input.id).toBe("9007199254740993");
  const { inputs } = await fold(encode(folded));
  expect([inputs[0].raw, toJson(folded.content[0].input)]).toEqual([input, input]);
});
