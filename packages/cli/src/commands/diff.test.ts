import { describe, expect, test } from "vitest";
import { compareReplies } from "#capture";
import { compare, foldMessage } from "#core";
import { checked, jsonLines, whole, words } from "../../../../test/support/captures.js";
import { folderWith, run } from "../../../../test/support/command.js";
import { corpus } from "../../../../test/support/corpus.js";
import { calls, end, error, hello, sse, start } from "../../../../test/support/streams.js";

const rerun = whole([words("Hello")], { id: "msg_2" });
const page = (body) => `HTTP/1.1 502 Bad Gateway\r\n\r\n${body}`;
const files = {
  nginx: page("<html>nginx</html>"),
  envoy: page("<html>envoy</html>"),
  badA: `${sse(start())}event: ping\ndata: {a\n\n`,
  badB: `${sse(start())}event: ping\ndata: {b\n\n`,
  badACrlf: `${sse(start())}event: ping\ndata: {a\n\n`.replaceAll("\n", "\r\n"),
  cutInA: `${sse(start())}event: ping\ndata: {"a`,
  cutInB: `${sse(start())}event: ping\ndata: {"b`,
  cutLines: jsonLines(hello.slice(0, -1)),
  stream: sse(hello),
  cut: sse(hello.slice(0, -1)),
  rerun: JSON.stringify(rerun),
  other: JSON.stringify(whole([words("Bye")])),
  two: sse(hello, hello),
  notes: "Notes",
  cutAt4: sse(start(), calls(0, '{"id":4'), end("max_tokens")),
  cutAt5: sse(start(), calls(0, '{"id":5'), end("max_tokens")),
  overloaded: sse(start(), error()),
  broken: sse(start(), error("api_error")),
  number: sse(start(), calls(0, '{"n":9007199254740993}'), end("tool_use")),
  digits: sse(start(), calls(0, '{"n":"9007199254740993"}'), end("tool_use")),
};

function diff(...args) {
  const folder = folderWith(files);
  return run(["diff", ...args.map((arg) => (arg in files ? `${folder}/${arg}` : arg))]);
}

test.each([
  [["stream", "stream"], 0, ""],
  [["two"], 0, ""],
  [["number", "number"], 0, ""],
  [["cutAt4", "cutAt4"], 0, "unfinished"],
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

test.each([
  ["cutAt4", "cutAt5", String.raw`unfinished[0].raw: a has "{\"id\":4", b has "{\"id\":5"`],
  ["overloaded", "broken", 'error.type: a has "overloaded_error", b has "api_error"'],
  ["stream", "cut", 'status: a has "complete", b has "truncated"'],
  ["nginx", "envoy", "unread: "],
  ["badA", "badB", "unread: "],
  ["cutInA", "cutInB", "unread: "],
  ["number", "digits", 'input.n: a has 9007199254740993, b has "9007199254740993"'],
])("%s and %s are different", async (a, b, line) => {
  expect(await diff(a, b)).toMatchObject({ code: 1, stdout: expect.stringContaining(line) });
  expect(JSON.parse((await diff("--format", "json", a, b)).stdout).level).toBe("different");
});

test.each([
  ["nginx", "nginx"],
  ["badA", "badACrlf"],
  ["cut", "cutLines"],
])("%s and %s broke in the same way", async (a, b) => {
  expect(await diff(a, b)).toMatchObject({ code: 1, stdout: expect.stringContaining("identical") });
});

test("replies whose unread bytes were not kept are not called identical", async () => {
  const read = async (name) => (await checked(files[name])).exchanges[0].reply;
  expect(compareReplies(await read("nginx"), await read("envoy")).level).toBe("different");
});

test("its JSON has a large integer as it was written", async () => {
  expect((await diff("--format", "json", "number", "digits")).stdout).toMatch(
    /"a": 9007199254740993,\s+"b": "9007199254740993"/,
  );
  expect((await diff("--format", "json", "number", "cutAt4")).stdout).toContain(
    '"n": 9007199254740993',
  );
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
