/** A caller who does just what each plan says, against a server that fails in any way. */
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { request, result, thought, whole, words } from "../../../../test/support/captures.js";
import { call, email, emailed, error, stop } from "../../../../test/support/streams.js";
import { assistantTurn, encode, fold, nextStep, runnableCalls } from "../index.js";
import { checkRequest } from "../request.js";

const ANSWER = "Do NOT delete the database.\n\n  Back it up first, and then ask again.";
/** 64 continuations if the note is lost, three attempts at each, and as many before the tool turn. */
const MOST_REQUESTS = 2 * 65 * 3;
/** Those that this server can give cause for. */
const REASONS = [
  "invalid-reply",
  "not-retryable",
  "retries-exhausted",
  "refusal",
  "max-tokens",
  "too-many-continuations",
  "too-many-invalid-calls",
  "side-effects",
  "no-stop-reason",
  "thread-lost",
];

const textOf = (blocks) => blocks.map((block) => block.text ?? "").join("");

const mishaps = fc.record({
  kind: fc.constantFrom(
    "none",
    "status",
    "drop",
    "overload",
    "bare-stop",
    "garbled",
    "invalid-call",
    "max_tokens",
    "pause_turn",
    "server_timeout",
    "refusal",
  ),
  at: fc.nat(40),
  status: fc.constantFrom(400, 429, 500, 529),
  retryAfter: fc.constantFrom("0", "2", "-1", "99999999"),
  hasToken: fc.boolean(),
});

/** It calls a tool, sends an email and answers, each time going on from what the request shows. */
function modelServer() {
  const threads = new Map();
  const server = { emails: 0, requests: 0, answer };

  function answer(body, { kind, at, status, retryAfter, hasToken }) {
    const id = `msg_${++server.requests}`;
    if (kind === "status")
      return new Response("", { status, headers: { "retry-after": retryAfter } });
    const history = [...(threads.get(body.thread?.previous_message_id) ?? []), ...body.messages];
    const blocks = history.flatMap(({ content }) => (typeof content === "string" ? [] : content));
    const has = (type) => blocks.some((block) => block.type === type && !block.is_error);
    const sinceResult = blocks.slice(
      blocks.findLastIndex(({ type }) => type === "tool_result") + 1,
    );

    let content = has("tool_result")
      ? [
          ...(has("mcp_tool_use") ? [] : [thought(), email]),
          ...(has("mcp_tool_result") ? [] : [emailed]),
          words(ANSWER.slice(textOf(sinceResult).length)),
        ]
      : sinceResult.some(({ type }) => type === "tool_use")
        ? []
        : [thought(), call(`toolu_${id}`, { port: "north" })];
    const fields = { id, stop_reason: has("tool_result") ? "end_turn" : "tool_use" };
    if (["max_tokens", "pause_turn", "server_timeout", "refusal"].includes(kind)) {
      content = content
        .slice(0, at)
        .map((block) => (block.text ? words(block.text.slice(0, at)) : block));
      fields.stop_reason = kind;
      if (hasToken && kind !== "refusal" && body.resumption?.type === "enabled") {
        fields.stop_details = { type: kind, resumption: { type: "available", token: id } };
        fields.incomplete_content = [];
      }
    }
    let events = [...encode(whole(content, fields))];
    const before = events.slice(0, at % events.length);
    if (kind === "drop") events = before;
    if (kind === "overload") events = [...before, error()];
    if (kind === "bare-stop") events = [...before, stop];
    if (kind === "garbled") events = [...before, { type: "content_block_stop", index: 99 }];
    if (kind === "invalid-call" && !has("tool_result"))
      events = events.map((event) =>
        event.delta?.partial_json
          ? { ...event, delta: { ...event.delta, partial_json: "[" } }
          : event,
      );

    // The email goes out once its call is whole, unless the reply then stops before running it.
    const closed = events.filter(
      ({ type, index }) => type === "content_block_stop" && index < 99,
    ).length;
    const started = content.includes(email) ? closed > content.indexOf(email) : events.length > 0;
    if (content.includes(emailed) && started) server.emails++;
    // A thread holds a call that will never run no more than a request does.
    const held =
      fields.stop_reason === "pause_turn" || fields.stop_details || content.includes(emailed)
        ? content
        : content.filter((block) => block !== email);
    threads.set(id, [...history, { role: "assistant", content: held }]);
    return events;
  }
  return server;
}

test("it ends within a bound with the whole answer or a reason, and sends only good requests", async () => {
  const endings = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(mishaps, { minLength: 1, maxLength: 8 }),
      fc.record({ isEndless: fc.boolean(), storesJson: fc.boolean() }),
      fc.record(
        {
          thinking: fc.constant({ type: "adaptive" }),
          resumption: fc.constant({ type: "enabled" }),
          thread: fc.constant({ type: "create" }),
        },
        { requiredKeys: [] },
      ),
      async (script, { isEndless, storesJson }, settings) => {
        const server = modelServer();
        let [body, failures, plan] = [request(settings), 0, undefined];
        for (;;) {
          expect(server.requests).toBeLessThan(MOST_REQUESTS);
          expect(checkRequest(body).filter(({ severity }) => severity === "error")).toEqual([]);
          const mishap = script[isEndless ? server.requests % script.length : server.requests];
          const outcome = await fold(server.answer(body, mishap ?? { kind: "none", at: 0 }));
          plan = nextStep(outcome, { request: body, failures });
          endings.add(plan.reason ?? plan.action);
          expect(server.emails).toBeLessThanOrEqual(1);
          if (plan.action === "done" || plan.action === "give-up") break;

          failures = plan.action === "retry" ? failures + 1 : 0;
          expect(plan.delayMs).toBeOneOf(
            failures > 0 ? [500, 1000, 2000] : [undefined, 0, 500, 1000],
          );
          body = plan.request ?? plan.withResults(plan.calls.map(({ id }) => result(id)));
          if (storesJson) body = JSON.parse(JSON.stringify(body));
        }
        const ending = plan.action === "done" ? textOf(plan.message.content) : plan.reason;
        expect(ending).toBeOneOf([ANSWER, ...REASONS]);
      },
    ),
  );
  expect([...endings]).toEqual(
    expect.arrayContaining([
      "done",
      "run-tools",
      "retry",
      "continue",
      "answer-invalid-call",
      "retries-exhausted",
      "refusal",
    ]),
  );
});

test.each([nextStep, assistantTurn, runnableCalls])(
  "%o refuses a message for an outcome",
  (use) => {
    expect(() => use(whole([words()]), { request: request() })).toThrow("Expected an outcome");
  },
);
