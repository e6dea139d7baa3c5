import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import Anthropic from "@anthropic-ai/sdk";
import { serve } from "@hono/node-server";
import { expect, onTestFinished, test } from "vitest";
import { gateway } from "./gateway.js";

const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
const piece = (index, fields) => chunk({ tool_calls: [{ index, ...fields }] });
const named = (index, args) =>
  piece(index, { id: `call_${index}`, function: { name: "tide", arguments: args } });
const frames = (...chunks) => chunks.map((each) => `data: ${JSON.stringify(each)}\n\n`).join("");

const REPLY = [
  chunk({ content: "Looking." }),
  named(0, '{"port":'),
  named(1, '{"port":"south"}'),
  piece(0, { function: { arguments: '"north"}' } }),
  chunk({}, "stop"),
  { choices: [], usage: { prompt_tokens: 12, completion_tokens: 34 } },
];
const params = { model: "m", max_tokens: 100, messages: [{ role: "user", content: "Tides?" }] };

async function urlOf(server) {
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The official SDK, through the gateway, to an upstream that answers with `respond`. */
async function clientFor(respond) {
  const upstream = await urlOf(
    createServer(
      (request, response) => void json(request).then((body) => respond(response, body)),
    ).listen(0, "127.0.0.1"),
  );
  const fetch = (request) => gateway(request, `${upstream}/v1`);
  const baseURL = await urlOf(
    serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false }),
  );
  return new Anthropic({ apiKey: "none", baseURL, maxRetries: 0 });
}

test("interleaved calls come through alike in both forms, and go back with their results", async () => {
  const received = [];
  const client = await clientFor((response, body) => {
    received.push(body);
    response.end(`${frames(...REPLY)}data: [DONE]\n\n`);
  });
  const streamed = await client.messages.stream(params).finalMessage();
  expect(streamed).toMatchObject({
    content: [{ text: "Looking." }, { input: { port: "north" } }, { input: { port: "south" } }],
    stop_reason: "tool_use",
    usage: { input_tokens: 12, output_tokens: 34 },
  });

  const results = ["call_0", "call_1"].map((tool_use_id) => ({
    type: "tool_result",
    tool_use_id,
    content: "Noon",
  }));
  const messages = [
    ...params.messages,
    { role: "assistant", content: streamed.content },
    { role: "user", content: results },
  ];
  const whole = await client.messages.create({ ...params, system: "Be brief.", messages });
  expect(whole.content).toEqual(streamed.content);
  expect(received[1].messages).toMatchObject([
    { role: "system", content: "Be brief." },
    { role: "user" },
    {
      role: "assistant",
      tool_calls: [{ function: { arguments: '{"port":"north"}' } }, { id: "call_1" }],
    },
    { role: "tool", tool_call_id: "call_0", content: "Noon" },
    { role: "tool", tool_call_id: "call_1" },
  ]);
});

test.each([
  ["drops", (response) => response.write(frames(REPLY[0]), () => response.destroy())],
  ["ends early", (response) => response.end(`${frames(REPLY[0])}data: [DONE]\n\n`)],
  ["sends an error", (response) => response.end(frames(REPLY[0], { error: { message: "Busy" } }))],
])("an upstream that %s fails both forms", async (_name, respond) => {
  const client = await clientFor(respond);
  await expect(client.messages.stream(params).finalMessage()).rejects.toThrow("api_error");
  await expect(client.messages.create(params)).rejects.toThrow("502");
});

test("the dialects of other servers come through", async () => {
  const whole = (args) => ({ id: "", function: { name: "tide", arguments: args } });
  const client = await clientFor((response) =>
    response.end(
      frames(
        chunk({ reasoning: "Hm." }),
        chunk({ content: "", refusal: "No." }),
        chunk({ tool_calls: [whole('{"a":1}'), whole('{"a":2}')] }, "eos"),
        { usage: { prompt_tokens: 12, completion_tokens: 34 } },
      ),
    ),
  );
  expect(await client.messages.create(params)).toMatchObject({
    content: [{ thinking: "Hm." }, { text: "No." }, { input: { a: 1 } }, { input: { a: 2 } }],
    stop_reason: "tool_use",
    usage: { output_tokens: 34 },
  });
});

test("a rate limit keeps its status and its delay", async () => {
  const client = await clientFor((response) =>
    response
      .writeHead(429, { "retry-after": "7" })
      .end('{"error":{"message":"Slow down","type":"tokens"}}'),
  );
  const { status, headers, error } = await client.messages.create(params).catch((thrown) => thrown);
  expect([status, headers.get("retry-after"), error]).toMatchObject([
    429,
    "7",
    { type: "error", error: { type: "rate_limit_error", message: "Slow down" } },
  ]);
});

test("the upstream is closed when the client leaves in silence", async () => {
  let closed;
  const client = await clientFor((response) => {
    closed = once(response, "close");
    response.write(frames(REPLY[0]));
  });
  for await (const event of await client.messages.create({ ...params, stream: true }))
    if (event.delta) break;
  await expect(closed).resolves.toEqual([]);
});
