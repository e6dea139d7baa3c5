import { expect, test } from "vitest";
import {
  call,
  calls,
  close,
  collect,
  emptyText,
  end,
  json,
  open,
  reason,
  rulesOf,
  sse,
  start,
  stop,
  text,
} from "../../../../test/support/streams.js";
import { fold, follow } from "../index.js";

const endingWith = (fields) => [
  { ...reason("end_turn"), delta: { stop_reason: "end_turn", ...fields } },
  stop,
];

test("a message_delta may add fields, but not give the message a wrong one", async () => {
  const outcomeOf = (fields) => fold([start(), ...endingWith(fields)]);
  expect(await outcomeOf({ mood: "calm" })).toMatchObject({
    status: "complete",
    message: { mood: "calm", stop_reason: "end_turn" },
  });
  expect(await outcomeOf({ incomplete_content: 7 })).toMatchObject({
    status: "invalid",
    message: { stop_reason: null },
    diagnostics: [{ rule: "invalid-field", path: ["incomplete_content"] }],
  });
});

test("a repeated start adds to the counts that the first had, or lacked", async () => {
  const usageOf = async (first, second) =>
    (await fold([start({ usage: first }), start({ usage: second, model: "b" })])).message.usage;
  expect(await usageOf({ input_tokens: 3 }, { output_tokens: 1 })).toEqual({
    input_tokens: 3,
    output_tokens: 1,
  });
  expect(await usageOf(undefined, { input_tokens: 3 })).toEqual({ input_tokens: 3 });
  expect(await usageOf(undefined, undefined)).toBeUndefined();
});

test("a block is not completed while it is open, nor once it is withdrawn", async () => {
  const completedBy = async (...events) =>
    (await collect(follow([start(), ...events]))).items.flatMap(({ completed }) => completed);
  expect(await completedBy(open(0, emptyText), text(0, "a"), open(1, emptyText))).toEqual([]);
  expect(await completedBy(open(0, emptyText), close(0, { incomplete: true }), ...end())).toEqual(
    [],
  );
});

test("a U+FFFD that was really sent leaves a call whole", async () => {
  const body = sse(
    start(),
    open(0, call("a", { b: "\uFFFD" })),
    close(0),
    open(1, call("c")),
    json(1, '{"d":"\uFFFD"}'),
    close(1),
    end("tool_use"),
  );
  const outcome = await fold(body.replaceAll("\n", "\r\n"));
  expect([outcome.unfinished, outcome.diagnostics]).toEqual([[], []]);
});

test("bytes that are not UTF-8 spoil a call only if they are in it", async () => {
  const events = [start(), open(0, call()), { ...json(0, "{}"), note: "\xe9" }, close(0)];
  const outcome = await fold(Buffer.from(sse(events, end("tool_use")), "latin1"));
  expect([outcome.unfinished, rulesOf(outcome)]).toEqual([[], ["invalid-utf8"]]);
});

test("a cut excuses only the last block", async () => {
  const outcome = await fold([start(), ...calls(0, "{"), ...calls(1, "{"), ...end("max_tokens")]);
  expect(outcome.diagnostics).toMatchObject([
    { rule: "tool-input-invalid", path: ["content", 0, "input"] },
  ]);
});

test("a relay's stop is the one fault, and nothing of it is folded", async () => {
  const { items, thrown } = await collect(follow([start(), open(0, emptyText), stop]));
  expect(items.at(-1).event.type).toBe("content_block_start");
  expect(thrown.outcome).toMatchObject({
    status: "truncated",
    diagnostics: [
      {
        rule: "truncated",
        message: expect.stringMatching(/in the middle of the reply; expected the rest/),
      },
    ],
  });
  expect(thrown.outcome.cause).toStrictEqual({ kind: "ended" });
});
