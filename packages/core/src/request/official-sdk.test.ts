/** The requests that the official SDK writes by itself are good ones. */
import Anthropic, {
  BetaFallbackState,
  betaAutoResumeMiddleware,
  betaRefusalFallbackMiddleware,
} from "@anthropic-ai/sdk";
import { expect, test } from "vitest";
import {
  request,
  result,
  thought,
  tool,
  user,
  whole,
  words,
} from "../../../../test/support/captures.js";
import { call, fallback, sse } from "../../../../test/support/streams.js";
import { encode } from "../index.js";
import { checkRequest } from "../request.js";

const params = request({
  model: "claude-opus-5-6",
  thinking: { type: "adaptive" },
  tools: [tool()],
});
const search = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} };

function clientFor(first, middleware = []) {
  const bodies = [];
  const fetch = async (_url, init) => {
    const body = JSON.parse(init.body);
    const reply = bodies.push(body) === 1 ? first : whole();
    const headers = { "content-type": "text/event-stream" };
    return body.stream ? new Response(sse([...encode(reply)]), { headers }) : Response.json(reply);
  };
  const lastFindings = () => {
    expect(bodies).toHaveLength(2);
    return checkRequest(bodies[1]);
  };
  return {
    messages: new Anthropic({ apiKey: "none", baseURL: "http://127.0.0.1", fetch, middleware }).beta
      .messages,
    lastFindings,
  };
}

const cutTurns = [
  ["text that ends in white space", [thought(), words("Part one.\n\n")]],
  ["empty text", [words(""), thought()]],
  ["a call that waits", [words(), call()]],
  ["a fallback", [thought(), call(), fallback, words()]],
];

test.each(cutTurns)("when it resumes %s", async (_what, content) => {
  const stop_details = { type: "max_tokens", resumption: { type: "available", token: "t" } };
  const first = whole(content, { stop_reason: "max_tokens", stop_details });
  const { messages, lastFindings } = clientFor(first, [
    betaAutoResumeMiddleware({ maxResumes: 1 }),
  ]);
  await messages.create(params);
  expect(lastFindings()).toEqual([]);
});

test.each(cutTurns)("when it falls back after %s", async (_what, content) => {
  const stop_details = {
    type: "refusal",
    fallback_credit_token: "c",
    fallback_has_prefill_claim: true,
  };
  const first = whole(content, { stop_reason: "refusal", stop_details });
  const { messages, lastFindings } = clientFor(first, [
    betaRefusalFallbackMiddleware([{ model: "claude-opus-4-8" }]),
  ]);
  await messages.stream(params, { fallbackState: new BetaFallbackState() }).done();
  expect(lastFindings()).toEqual([]);
});

test.each([
  ["a running result", whole([call()]), [user(result("toolu_1", { status: "running" }))]],
  ["nothing, after a pause", whole([search], { stop_reason: "pause_turn" }), []],
])("when it continues a thread with %s", async (_what, first, next) => {
  const { messages, lastFindings } = clientFor(first);
  const thread = messages.thread({ ...params, tool_choice: { type: "tool", name: "look" } });
  await thread.send();
  await thread.send(next);
  expect(lastFindings()).toEqual([]);
});

test("with no token, the same turn is a faulty prefill", () => {
  const messages = [user(words()), { role: "assistant", content: cutTurns[0][1] }];
  expect(
    checkRequest({ ...params, messages, resumption: { type: "enabled" } }).map(({ rule }) => rule),
  ).toEqual(expect.arrayContaining(["prefill-trailing-space", "thinking-with-prefill"]));
});
