import Anthropic from "@anthropic-ai/sdk";
import { expect, test } from "vitest";
import { loopback } from "../../../../test/support/loopback.js";
import { collect, hello, source, sse } from "../../../../test/support/streams.js";
import { FoldStream, Folder, fold, follow, tapFetch } from "../index.js";

const begun = sse(hello.slice(0, 3));
const params = { model: "claude", max_tokens: 1, messages: [] };
const silentServer = () => loopback((response) => response.write(begun));
const soon = (action) => setTimeout(() => action(), 30);

const REASONS = [[undefined], ["the user left"], [{ code: 1 }], [new Error("Stop")]];

test.each(REASONS)("an abort with %j ends the official SDK's events as aborted", async (reason) => {
  const client = new Anthropic({ apiKey: "none", baseURL: (await silentServer()).url });
  const stop = new AbortController();
  const events = await client.messages.create({ ...params, stream: true }, { signal: stop.signal });
  soon(() => stop.abort(reason));
  expect((await fold(events)).status).toBe("aborted");
});

test("so does the abort of its MessageStream", async () => {
  const client = new Anthropic({ apiKey: "none", baseURL: (await silentServer()).url });
  const stream = client.messages.stream(params);
  stream.once("text", () => soon(() => stream.abort()));
  expect((await fold(stream)).status).toBe("aborted");
});

test("a connection that breaks under the official SDK is not taken for an abort", async () => {
  const { url } = await loopback((response) => response.write(begun, () => response.destroy()));
  const client = new Anthropic({ apiKey: "none", baseURL: url });
  const events = await client.messages.create({ ...params, stream: true });
  expect(await fold(events)).toMatchObject({ status: "truncated", cause: { kind: "transport" } });
});

test.each(REASONS.slice(0, 3))(
  "an aborted fetch is known without its signal: %j",
  async (reason) => {
    const stop = new AbortController();
    const response = await fetch((await silentServer()).url, { signal: stop.signal });
    soon(() => stop.abort(reason));
    expect((await collect(follow(response))).thrown.outcome.status).toBe("aborted");
  },
);

test.each(REASONS)("tapFetch knows the request's signal: %j", async (reason) => {
  const outcomes = [];
  const stop = new AbortController();
  const tapped = tapFetch(fetch, { onOutcome: ({ status }) => outcomes.push(status) });
  const url = `${(await silentServer()).url}v1/messages`;
  const response = await tapped(url, { method: "POST", signal: stop.signal });
  soon(() => stop.abort(reason));
  await collect(response.body);
  expect(outcomes).toEqual(["aborted"]);
});

test("a stage takes an AbortError for an abort", async () => {
  const body = source([begun], AbortSignal.abort().reason).stream;
  expect((await collect(body.pipeThrough(new FoldStream()))).thrown.outcome.status).toBe("aborted");
});

test.each([
  ["an AbortError", {}, AbortSignal.abort().reason, "aborted"],
  ["the reason for an abort", {}, "the user left", "aborted"],
  ["the SDK's error", {}, new Anthropic.APIUserAbortError(), "aborted"],
  ["a signal that has fired", { signal: AbortSignal.abort("left") }, undefined, "aborted"],
  [
    "a signal that has not",
    { signal: new AbortController().signal },
    new Error("reset"),
    "truncated",
  ],
])("a Folder that ends with %s", (_name, options, error, status) => {
  const folder = new Folder(options);
  folder.push(begun);
  expect(folder.end(error).status).toBe(status);
});
