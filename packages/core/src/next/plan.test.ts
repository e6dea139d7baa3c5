import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { messages, schedules, toEvents, variations, withFault } from "#testkit";
import { request, result, thought, user, whole, words } from "../../../../test/support/captures.js";
import {
  call,
  calls,
  close,
  delta,
  emptyThinking,
  end,
  error,
  fallback,
  json,
  open,
  says,
  sign,
  start,
  text,
} from "../../../../test/support/streams.js";
import {
  assistantTurn,
  fold,
  isStableBlock,
  nextStep,
  readMessage,
  runnableCalls,
} from "../index.js";
import { checkRequest } from "../request.js";

const folded = (...events) => fold([start(), ...events.flat()]);
const read = (content, stop_reason) =>
  readMessage(JSON.stringify(whole(content, stop_reason && { stop_reason })));
const search = {
  type: "server_tool_use",
  id: "srvtoolu_1",
  name: "web_search",
  input: { query: "a" },
};
const found = { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] };

test("for any stream and any cut, what is to be sent back passes the request rules", async () => {
  const faults = variations
    .filter(
      ({ layer, name }) =>
        ["failure", "quirk", "violation"].includes(layer) && name !== "odd-call-id",
    )
    .map(({ name }) => name);
  const actions = new Set();
  await fc.assert(
    fc.asyncProperty(
      messages({ include: ["beta"] }),
      schedules({ exclude: ["prefilled-start"] }),
      fc.option(fc.constantFrom(...faults), { freq: 2 }),
      async (message, schedule, fault) => {
        const events = fault
          ? withFault(toEvents(message, schedule), fault)
          : toEvents(message, schedule);
        const step = Math.ceil(events.length / 25);
        for (
          let length = events.length;
          length >= 0;
          length -= length > events.length - 3 ? 1 : step
        ) {
          const outcome = await fold(events.slice(0, length));
          const [turn, plan] = [assistantTurn(outcome), nextStep(outcome)];
          const answers = (toRun, errors = []) => [
            ...toRun.map(({ id, toolset_name }) => result(id, { toolset_name })),
            ...errors,
          ];
          const continuations = [
            turn && [
              turn,
              ...(runnableCalls(outcome).length > 0
                ? [user(...answers(runnableCalls(outcome)))]
                : []),
            ],
            plan.action === "run-tools"
              ? [plan.turn, user(...answers(plan.calls, plan.errors))]
              : plan.messages,
          ];
          for (const more of continuations.filter(Boolean)) {
            const diagnostics = checkRequest(
              request({ container: "c", messages: [user(words()), ...more] }),
            );
            // What the server invented goes back as it came, and is no fault of the turn.
            expect(
              diagnostics.filter(
                ({ rule }) => rule !== "request-unknown-key" && rule !== "unknown-variant",
              ),
            ).toEqual([]);
          }
          actions.add(plan.action);
        }
      },
    ),
  );
  expect(actions.size).toBe(6);
});

describe("runnableCalls", () => {
  test.each([
    ["a complete reply", () => read([search, found, call("a"), call("b")]), ["a", "b"]],
    [
      "a reply cut after a whole call",
      () => folded(calls(0, "{}"), says(1, "a"), end("max_tokens")),
      ["toolu_0"],
    ],
    ["a refusal", () => folded(calls(0, "{}"), end("refusal")), []],
    ["a schema failure", () => folded(calls(0, "{}"), end("schema_enforcement_failed")), []],
    ["a fallback", () => read([call("a"), fallback, call("b")]), ["b"]],
    ["a truncated stream", () => folded(calls(0, "{}")), []],
  ])("of %s", async (_what, make, ids) => {
    expect(runnableCalls(await make()).map(({ id }) => id)).toEqual(ids);
  });
});

describe("assistantTurn", () => {
  test.each([
    [
      "keeps signed thinking, and all before a call, as it is",
      [thought(), words("a "), search, call()],
      undefined,
      [thought(), words("a "), search, call()],
    ],
    [
      "drops empty text and unsigned thinking",
      [thought("a", ""), words(""), words("b")],
      undefined,
      [words("b")],
    ],
    [
      "keeps the space between two texts",
      [words("a"), words(" "), words("b\n")],
      undefined,
      [words("a "), words("b")],
    ],
    ["drops half a character", [words("a\ud83c")], "max_tokens", [words("a")]],
    ["keeps a paused server call", [words(), search], "pause_turn", [words(), search]],
    ["drops one that will never be answered", [search, words()], "max_tokens", [words()]],
    [
      "drops what a fallback declined",
      [thought(), words(), call("a"), fallback, thought(), words()],
      "end_turn",
      [words(), fallback, thought(), words()],
    ],
    ["does not end in thinking", [words(), thought()], "max_tokens", [words()]],
    ["is nothing after a refusal", [words()], "refusal", undefined],
    ["is nothing if nothing is left", [words("")], undefined, undefined],
  ])("%s", async (_what, content, reason, expected) => {
    const outcome = await read(content, reason);
    expect(assistantTurn(outcome)?.content).toEqual(expected);
    expect(outcome.message.content).toEqual(content);
  });

  test("has no half thinking, and nothing of an invalid stream", async () => {
    expect(
      assistantTurn(
        await folded(
          says(0, "a"),
          open(1, emptyThinking),
          delta(1, { type: "thinking_delta", thinking: "b" }),
        ),
      ).content,
    ).toEqual([words("a")]);
    expect(assistantTurn(await folded(says(0, "a"), text(0, "b")))).toBeUndefined();
  });

  test("its beta blocks can be told", () => {
    expect([words(), search, { ...search, name: "advisor" }, fallback].map(isStableBlock)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe("nextStep", () => {
  const goOn = { role: "user", content: expect.stringContaining("Continue") };

  test.each([
    [[says(0, "a"), end()], { action: "done" }],
    [[calls(0, "{}"), end()], { action: "run-tools", calls: [{ id: "toolu_0" }], errors: [] }],
    [
      [calls(0, "{}"), calls(1, "{"), end("max_tokens")],
      { action: "run-tools", calls: [{ id: "toolu_0" }], errors: [{ tool_use_id: "toolu_1" }] },
    ],
    [
      [calls(0, "[]"), end("tool_use")],
      {
        action: "answer-invalid-call",
        messages: [
          { content: [{ input: { INVALID_JSON: "[]" } }] },
          { content: [{ is_error: true }] },
        ],
      },
    ],
    [
      [open(0, search), close(0), end("pause_turn")],
      { action: "continue", messages: [{ content: [search] }], delayMs: 0 },
    ],
    [
      [says(0, "a"), end("max_tokens")],
      { action: "continue", messages: [{ role: "assistant" }, goOn], delayMs: 0 },
    ],
    [
      [says(0, "a"), error()],
      { action: "continue", messages: [{ role: "assistant" }, goOn], delayMs: 500 },
    ],
    [[says(0, "a"), open(1, call()), json(1, "{")], { action: "retry", delayMs: 500 }],
    [[says(0, "a"), end().slice(0, 1)], { action: "retry" }],
    [[open(0, emptyThinking), sign(0, "a"), close(0)], { action: "retry" }],
    [[end("server_timeout")], { action: "retry" }],
    [[open(0, search), json(0, "{"), close(0), end()], { action: "retry" }],
    [[end("max_tokens")], { action: "give-up" }],
    [
      [says(0, "a"), end("refusal")],
      { action: "give-up", error: { message: expect.stringContaining("refusal") } },
    ],
    [[says(0, "a"), end("model_context_window_exceeded")], { action: "give-up" }],
    [
      [error("invalid_request_error")],
      { action: "give-up", error: { outcome: { status: "failed" } } },
    ],
    [[text(0, "a")], { action: "give-up", error: { outcome: { status: "invalid" } } }],
  ])("plans case %#", async (events, plan) => {
    expect(nextStep(await folded(...events))).toMatchObject(plan);
  });

  test("backs off, heeds the server's delay, and gives up in the end", async () => {
    const cut = await fold("");
    expect(
      [0, 1, 9].map((failures) => nextStep(cut, { failures, maxRetries: 10 }).delayMs),
    ).toEqual([500, 1000, 8000]);
    expect(nextStep(cut, { failures: 2 }).action).toBe("give-up");
    expect(
      nextStep(await fold(new Response("", { status: 429, headers: { "retry-after": "30" } }))),
    ).toEqual({ action: "retry", delayMs: 30_000 });
    expect(nextStep(await fold("", { signal: AbortSignal.abort() })).action).toBe("give-up");
  });
});
