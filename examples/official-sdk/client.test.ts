import { reply, serve } from "deltafold/testkit";
import { expect, onTestFinished, test } from "vitest";
import { checkedClient } from "./client.js";

test("the tap shows a cut call that the SDK returns as whole", async () => {
  const cut = {
    ...reply({ call: "remove", input: { path: "/tmp", depth: 1 } }),
    stop_reason: "max_tokens",
  };
  const server = await serve([reply("Hello"), cut]);
  onTestFinished(() => server.close());
  const outcomes = [];
  const client = checkedClient({ apiKey: "key", baseURL: server.url }, (outcome) =>
    outcomes.push(outcome),
  );
  const params = { model: "claude", max_tokens: 9, messages: [] };

  expect((await client.messages.create(params)).content[0].text).toBe("Hello");
  expect((await client.messages.stream(params).finalMessage()).content[0].input).toEqual({
    path: "/tmp",
  });
  expect(outcomes).toMatchObject([
    { status: "complete", unfinished: [] },
    { unfinished: [{ raw: '{"path":"/tmp","depth":1' }] },
  ]);
});
