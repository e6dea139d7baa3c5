import { expect, test } from "vitest";
import {
  close,
  emptyText,
  end,
  error,
  fallback,
  hello,
  open,
  ping,
  reason,
  rulesOf,
  says,
  start,
  stop,
} from "../../../../test/support/streams.js";
import { Folder, fold } from "../index.js";

function given(...events) {
  const types = [];
  const folder = new Folder({ onUpdate: ({ event }) => types.push(event.type) });
  for (const event of events.flat()) folder.push(event);
  const outcome = folder.end();
  return { types, status: outcome.status, rules: rulesOf(outcome) };
}

test.each([
  [stop, "message-stop-repeated"],
  [ping, "event-after-message-stop"],
  [error(), "event-after-message-stop"],
  [{ type: "news" }, "unknown-event"],
])("$type after message_stop spoils nothing, and is not handed on", (event, rule) => {
  expect(given(hello, event)).toEqual({ ...given(hello), rules: [rule] });
});

test.each([{}, { incomplete: true }])("a repeated stop %j is not handed on", (extra) => {
  const opened = [start(), open(0, emptyText), close(0, extra)];
  const rest = [extra.incomplete ? [open(0, fallback), close(0)] : [], end()].flat();
  expect(given(opened, close(0, extra), rest)).toEqual({
    ...given(opened, rest),
    rules: ["block-stop-repeated"],
  });
});

test("a withdrawn block cannot be stopped as whole", () => {
  const { rules } = given(start(), open(0, emptyText), close(0, { incomplete: true }), close(0));
  expect(rules).toEqual(["block-stop-conflict"]);
});

test("an index that is in use cannot start again", async () => {
  const { message, diagnostics } = await fold([
    start(),
    ...says(0, "a"),
    ...says(0, "b"),
    ...end(),
  ]);
  expect(message.content).toEqual([{ type: "text", text: "a" }]);
  expect(diagnostics).toMatchObject([
    { message: "Found a second block starting at index 0; expected index 1." },
  ]);
});

test("message_delta cannot come first", () => {
  expect(given(reason("end_turn"), hello)).toEqual({
    types: [],
    status: "invalid",
    rules: ["event-before-message-start"],
  });
});

test("a start that repeats after message_delta is a second message", () => {
  expect(given(start(), reason("end_turn"), start()).rules).toEqual(["second-message-start"]);
});

test("an event that the fold refuses is not handed on", () => {
  const misfit = {
    type: "content_block_delta",
    index: 0,
    delta: { type: "thinking_delta", thinking: "a" },
  };
  expect(given(start(), open(0, emptyText), misfit).types).toEqual([
    "message_start",
    "content_block_start",
  ]);
});
