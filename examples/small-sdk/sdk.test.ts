import { reply, serve } from "deltafold/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { run } from "./sdk.js";

const request = {
  model: "claude",
  max_tokens: 100,
  messages: [{ role: "user", content: "Tides?" }],
};

async function clientFor(...answers) {
  const server = await serve(answers);
  onTestFinished(() => server.close());
  return {
    server,
    client: {
      baseUrl: server.url,
      apiKey: "key",
      tools: { tides: vi.fn(({ port }) => `High at ${port}`) },
    },
  };
}

test("it retries, never runs half a call, runs the whole one, and continues cut text", async () => {
  const calling = reply({ thinking: "Hm." }, { call: "tides", input: { port: "north" } });
  const { server, client } = await clientFor(
    { error: { type: "overloaded_error" }, headers: { "retry-after-ms": "1" } },
    { ...calling, stop_reason: "max_tokens" },
    { message: calling, after: 8, drop: true },
    reply({ call: "tides", input: { port: "south" } }),
    { ...reply("It is high "), stop_reason: "max_tokens" },
    reply("at noon."),
  );
  expect((await run(client, request)).content).toEqual([
    { type: "text", text: "It is high at noon." },
  ]);
  expect(client.tools.tides.mock.calls).toEqual([[{ port: "south" }, undefined]]);
  expect(server.requests.map(({ body }) => body.messages.length)).toEqual([1, 1, 3, 3, 5, 7]);
});

test("it gives up on an error that no retry can help", async () => {
  const { server, client } = await clientFor({
    error: { type: "authentication_error", message: "Bad key" },
  });
  await expect(run(client, request)).rejects.toThrow("Bad key");
  expect(server.requests).toHaveLength(1);
});

test("a Stop sends nothing more, whatever its reason", async () => {
  const { server, client } = await clientFor(reply({ call: "tides", input: {} }), reply("Late."));
  const stop = new AbortController();
  client.tools.tides.mockImplementation(() => (stop.abort("Stop"), "Stopped"));
  await expect(run(client, request, stop.signal)).rejects.toBe("Stop");
  expect(server.requests).toHaveLength(1);
});
