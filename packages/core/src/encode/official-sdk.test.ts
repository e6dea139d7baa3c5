import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, test } from "vitest";
import { loopback } from "../../../../test/support/loopback.js";
import { call, collect, message, sse, start } from "../../../../test/support/streams.js";
import { compare, encode, fold, foldMessage, toSse, toSseStream } from "../index.js";

const reply = message({
  content: [
    { type: "thinking", thinking: "Hm.", signature: "c2ln" },
    { type: "text", text: '{"days":14}' },
    call("toolu_1", { port: "Falmouth" }),
  ],
  stop_reason: "tool_use",
  usage: { input_tokens: 3, output_tokens: 9 },
});
const params = { model: "m", max_tokens: 1, messages: [] };
const client = new Anthropic({
  apiKey: "none",
  fetch: async (_url, { body }) =>
    JSON.parse(body).stream ? new Response(toSse(encode(reply))) : Response.json(reply),
});

describe.each([
  ["stable", (each) => each.messages],
  ["beta", (each) => each.beta.messages],
])("the %s API", (_name, messagesOf) => {
  const messages = messagesOf(client);
  // What a schema makes of the output need not be JSON.
  const format = { type: "json_schema", schema: {}, parse: () => ({ days: 14n }) };

  test.each([
    ["create", () => messages.create(params)],
    ["parse", () => messages.parse({ ...params, output_config: { format } })],
    ["finalMessage", () => messages.stream(params).finalMessage()],
  ])("a message from %s is encoded as the server sent it", async (_how, get) => {
    const folded = await foldMessage(toSseStream(encode(await get())));
    expect(compare(reply, folded).differences).toEqual([]);
    expect(folded).not.toHaveProperty("parsed_output");
  });

  test("events that were collected become the same bytes", async () => {
    const { items } = await collect(await messages.create({ ...params, stream: true }));
    expect(toSse(items)).toEqual(toSse(encode(reply)));
  });

  describe.each([
    ["create", (each) => each.create({ ...params, stream: true })],
    ["stream", (each) => each.stream(params)],
  ])("events from %s", (_how, begin) => {
    test("become the same bytes, however late they are read", async () => {
      const body = toSseStream(await begin(messages));
      await sleep(20);
      expect(await new Response(body).text()).toBe(sse(...encode(reply)));
    });

    test("let go of a silent connection when the body is cancelled", async () => {
      const { url, closed } = await loopback((response) => response.write(sse(start())));
      const events = await begin(messagesOf(new Anthropic({ apiKey: "none", baseURL: url })));
      const outcome = await fold(toSseStream(events), { idleTimeout: 200 });
      expect(outcome.status).toBe("truncated");
      await closed;
    });
  });
});
