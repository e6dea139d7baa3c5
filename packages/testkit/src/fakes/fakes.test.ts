import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, onTestFinished, test } from "vitest";
import { compare, encode, fold, readMessage } from "#core";
import { collect } from "../../../../test/support/streams.js";
import { mockFetch, reply, serve } from "../index.js";

const message = reply({ thinking: "Hm." }, "Let me look.", {
  call: "tides",
  input: { port: "north" },
});
const params = { model: "m", max_tokens: 9, messages: [{ role: "user", content: "Hi" }] };

const transports = {
  mockFetch: async (answers) => {
    const fetch = mockFetch(answers);
    return { fetch, url: "http://127.0.0.1", requests: fetch.requests };
  },
  serve: async (answers) => {
    const server = await serve(answers);
    onTestFinished(() => server.close());
    return { fetch, ...server };
  },
};

describe.each(Object.entries(transports))("%s", (_name, start) => {
  async function fake(answers) {
    const { fetch, url, requests } = await start(answers);
    const post = (stream, init = {}) =>
      fetch(`${url}/v1/messages`, { method: "POST", body: JSON.stringify({ stream }), ...init });
    return {
      post,
      requests,
      client: new Anthropic({ apiKey: "key", baseURL: url, fetch, maxRetries: 0 }),
    };
  }

  test("answers the official SDK, streaming and not, and records its requests", async () => {
    const { client, requests } = await fake(message);
    const replies = [
      await client.messages.create(params),
      await client.messages.stream(params).finalMessage(),
      await client.beta.messages.create(params),
      await client.beta.messages.stream(params).finalMessage(),
    ];
    expect(replies.flatMap((each) => compare(message, each).differences)).toEqual([]);
    expect(requests[1]).toMatchObject({
      method: "POST",
      headers: { "content-type": "application/json" },
      body: { ...params, stream: true },
    });
  });

  test("gives answers in turn and repeats the last, or asks a function", async () => {
    const { client } = await fake([reply("one"), { chunks: encode(reply("two")) }]);
    const say = async () => (await client.messages.create(params)).content[0].text;
    expect([await say(), await say(), await say()]).toEqual(["one", "two", "two"]);
    const echo = await fake(({ body }) => reply(body.messages[0].content));
    expect((await echo.client.messages.create(params)).content[0].text).toBe("Hi");
  });

  test("sends an error as a status, or in mid-stream", async () => {
    const error = { type: "overloaded_error" };
    const { client, post } = await fake([
      { error, headers: { "retry-after": "3" } },
      { message, error, after: 2 },
    ]);
    expect(await fold(await post(true))).toMatchObject({
      status: "failed",
      httpStatus: 529,
      retryAfterMs: 3000,
    });
    expect(await fold(await post(true))).toMatchObject({
      status: "failed",
      error,
      at: { event: 2 },
    });
    await expect(client.messages.create(params)).rejects.toMatchObject({ status: 529 });
  });

  test.each([
    ["drop", "transport"],
    ["stall", "idle"],
  ])("can %s", async (how, kind) => {
    const { post } = await fake({ message, after: 3, [how]: true });
    const options = { idleTimeout: 200 };
    expect(await fold(await post(true), options)).toMatchObject({
      status: "truncated",
      cause: { kind },
    });
    expect(await readMessage(await post(false), options)).toMatchObject({
      status: "truncated",
      cause: { kind },
    });
  });

  test("can delay, and heeds the caller's signal", async () => {
    const { post } = await fake({ message, delay: 60_000 });
    const controller = new AbortController();
    const pending = fold(await post(true, { signal: controller.signal }));
    await sleep(5);
    controller.abort();
    expect(await pending).toMatchObject({ status: "aborted", message: undefined });
  });

  test("has no other endpoint", async () => {
    const { client } = await fake(message);
    await expect(client.messages.countTokens(params)).rejects.toMatchObject({ status: 404 });
  });
});

test("mockFetch keeps chunk boundaries", async () => {
  const response = await mockFetch({ chunks: ["ev", Uint8Array.of(1), { type: "ping" }] })(
    "http://127.0.0.1/v1/messages",
    { method: "POST", body: '{"stream":true}' },
  );
  expect((await collect(response.body)).items.map((chunk) => chunk.length)).toEqual([2, 1, 35]);
});

test("a hand-written reply is valid, and its ids are its own", async () => {
  expect(await readMessage(JSON.stringify(message))).toMatchObject({
    status: "complete",
    diagnostics: [],
    message: { stop_reason: "tool_use" },
  });
  expect(reply({ call: "a" }).content[0].id).not.toBe(reply({ call: "a" }).content[0].id);
});
