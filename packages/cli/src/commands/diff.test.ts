import { describe, expect, test } from "vitest";
import { compare, foldMessage } from "#core";
import { whole, words } from "../../../../test/support/captures.js";
import { folderWith, run } from "../../../../test/support/command.js";
import { corpus } from "../../../../test/support/corpus.js";
import { hello, sse } from "../../../../test/support/streams.js";

const rerun = whole([words("Hello")], { id: "msg_2" });
const files = {
  stream: sse(hello),
  cut: sse(hello.slice(0, -1)),
  rerun: JSON.stringify(rerun),
  other: JSON.stringify(whole([words("Bye")])),
  two: sse(hello, hello),
  notes: "Notes",
};

function diff(...args) {
  const folder = folderWith(files);
  return run(["diff", ...args.map((arg) => (arg in files ? `${folder}/${arg}` : arg))]);
}

test.each([
  [["stream", "stream"], 0, ""],
  [["two"], 0, ""],
  [["stream", "rerun"], 1, ""],
  [["--require", "same-actions", "stream", "rerun"], 0, ""],
  [["--require", "same-content", "stream", "other"], 1, ""],
  [["stream", "cut"], 1, "truncated"],
  [["stream"], 2, "only one reply"],
  [["stream", "two"], 2, "more than 1 reply"],
  [["stream", "notes"], 2, "not a capture"],
  [["--require", "alike", "two"], 2, "Allowed choices"],
])("%j exits %d", async (args, code, why) => {
  expect(await diff(...args)).toMatchObject({ code, stderr: expect.stringContaining(why) });
});

test("its JSON is what compare returns", async () => {
  expect(JSON.parse((await diff("--format", "json", "stream", "rerun")).stdout)).toEqual(
    compare(await foldMessage(hello), rerun),
  );
});

describe.skipIf(!corpus)("the sample transcript", () => {
  test("has the same actions in both forms, and one more text block", async () => {
    const { code, stdout } = await run(["diff", `${corpus}/../transcript.txt`]);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(
        /Go struct dump[^]*\nsame-actions: [^]*content\[1\]: a has nothing, b has .*"type":"text"/,
      ),
    ]);
  });
});
