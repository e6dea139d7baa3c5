import { expect, test } from "vitest";
import {
  calls,
  end,
  error,
  says,
  source,
  sse,
  start,
  text,
} from "../../../../test/support/streams.js";
import { FoldError, fold, foldMessage, follow } from "../index.js";

const thrownBy = (...args) => foldMessage(...args).catch((thrown) => thrown);

test.each([
  [
    "an error after a warning",
    sse(start(), "data: [DONE]\n\n", text(0, "a")),
    /^The reply is invalid at event 2\. Found .+\. \[delta-before-block-start\]$/,
  ],
  ["no event", "", /^The reply is truncated\. Found the end of the input; .+ \[truncated\]$/],
  ["an error event", sse(error()), /^The server sent overloaded_error: Busy$/],
])("its message tells of %s", async (_what, body, words) => {
  const thrown = await thrownBy(body);
  expect([thrown.message, "cause" in thrown]).toEqual([expect.stringMatching(words), false]);
});

test("its message names at most five unfinished calls", async () => {
  const broken = Array.from({ length: 6 }, (_, index) => calls(index, "{")).flat();
  expect((await thrownBy([start(), ...broken, ...end("tool_use")])).message).toBe(
    `The reply has an unfinished tool call: ${Array(5).fill('"look" (invalid)').join(", ")}.`,
  );
});

test("its cause is what broke the connection, or the reason for the abort", async () => {
  const cause = new Error("gone");
  expect((await thrownBy(source([sse(start())], cause).stream)).cause).toBe(cause);
  const aborted = await thrownBy(source([], "hang").stream, { signal: AbortSignal.abort(cause) });
  expect([aborted.message, aborted.cause]).toEqual(["The reply was aborted.", cause]);
});

test("an error from another copy of core is an instance, and a look-alike is not", async () => {
  class Special extends FoldError {}
  const outcome = await fold("");
  const values = [
    { name: "FoldError", outcome },
    new Special(outcome),
    { name: "FoldError" },
    { name: "Error", outcome },
    undefined,
  ];
  expect(values.map((each) => each instanceof FoldError)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(values.map((each) => each instanceof Special)).toEqual([false, true, false, false, false]);
});

test("a reader who aborts before reaching a fault gets the warnings, and not the fault", async () => {
  const controller = new AbortController();
  const body = sse(start(), "data: [DONE]\n\n", says(0, "a", "b"), text(5, "c"));
  const updates = follow(body, { signal: controller.signal });
  await updates.next();
  controller.abort("enough");
  const { outcome } = await updates.next().catch((thrown) => thrown);
  expect(outcome).toMatchObject({
    status: "aborted",
    reason: "enough",
    diagnostics: [{ rule: "done-sentinel" }],
  });
});
