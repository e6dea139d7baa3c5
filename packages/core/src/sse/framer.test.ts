import { createParser } from "eventsource-parser";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cut } from "../../../../test/support/streams.js";
import { Framer } from "./framer.js";

function frames(chunks, maxBytes = Infinity) {
  const seen = [];
  const sink = {
    closed: false,
    frame: (frame) => seen.push(frame),
    oversized: (line) => seen.push({ oversized: line }),
  };
  const framer = new Framer(sink, maxBytes);
  for (const chunk of chunks) framer.push(chunk);
  framer.end();
  return seen;
}

const pieces = fc.constantFrom(
  "data",
  "data:",
  "data: ",
  "data: x\n",
  "event",
  "event: ",
  "id: ",
  "retry: 5",
  ":",
  " ",
  "\n",
  "\n",
  "\n\n",
  "\r",
  "\r\n",
  "a",
  "é",
  "😀",
  "\uFEFF",
  "\u2028",
  "\0",
  "Data",
);
const bodies = fc
  .array(
    fc.oneof(
      { weight: 20, arbitrary: pieces.map((piece) => Buffer.from(piece)) },
      fc.uint8Array({ maxLength: 3 }),
    ),
    { maxLength: 40, size: "max" },
  )
  .map((parts) => Buffer.concat(parts));
const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });
const often = { numRuns: 10 * fc.readConfigureGlobal().numRuns };

test("it agrees with eventsource-parser", () => {
  fc.assert(
    fc.property(bodies, sizes, (body, cuts) => {
      const expected = [];
      const oracle = createParser({
        onEvent: ({ event = "", data }) => expected.push({ name: event, data }),
      });
      // The oracle holds a last CR back, in case a LF follows.
      oracle.feed(new TextDecoder().decode(body).replace(/\r$/, "\r\n"));
      const whole = frames(cut(body, ...cuts)).filter((frame) => !frame.unterminated);
      expect(whole.map(({ name, data }) => ({ name, data }))).toEqual(expected);
    }),
    often,
  );
});

test("chunking changes nothing, positions and the limit included", () => {
  fc.assert(
    fc.property(bodies, sizes, fc.integer({ min: 5, max: 80 }), (body, cuts, limit) => {
      expect(frames(cut(body, ...cuts), limit)).toEqual(frames([body], limit));
    }),
    often,
  );
});

test("a frame's line is that of its first data, whatever the line ends", () => {
  expect(frames([": a\r\nevent: b\rdata: c\ndata:  d\n\r\ndata\n\n"])).toEqual([
    { name: "b", data: "c\n d", line: 3 },
    { name: "", data: "", line: 6 },
  ]);
});

test("what SSE ignores comes with the next frame", () => {
  expect(frames(["id: 1\nretry: 1\nhello\nevent: lost\n\ndata: a\n\n"])).toEqual([
    { name: "", data: "a", line: 6, ignored: { line: 3, text: "hello\nevent: lost\n" } },
  ]);
});

test("only the start of a long ignored text is kept", () => {
  const [{ ignored }] = frames(["x".repeat(70_000), "\nmore\n"]);
  expect(ignored.text).toBe(`${"x".repeat(65_536)}\n`);
});

test("what is left at the end is given, and marked", () => {
  expect(frames(["event: a\ndata: b"])).toEqual([
    { name: "a", data: "b", line: 2, unterminated: true },
  ]);
  expect(frames(["\nevent: a\n"])).toEqual([{ name: "a", data: "", line: 2, unterminated: true }]);
  expect(frames(["\nhello\n"])).toMatchObject([
    { line: 3, ignored: { line: 2 }, unterminated: true },
  ]);
});

test.each([
  "eve",
  "d",
  "i",
  "retr",
  "\uFEFFev",
  Uint8Array.of(0xef, 0xbb),
  ": a comment",
  "id: 1",
  "\n\n",
])("nothing is left of %j", (body) => expect(frames([body])).toEqual([]));

test("only the first byte order mark is dropped", () => {
  expect(frames(["\uFEFFdata: \uFEFF\n\n\uFEFFdata: a\n\n"])).toMatchObject([
    { data: "\uFEFF" },
    { ignored: { line: 3 } },
  ]);
});

test("string chunks may split a character, and an ArrayBuffer is a chunk", () => {
  expect(
    frames(["data: \ud83d", "", "\ude00", new TextEncoder().encode("\n\n").buffer]),
  ).toMatchObject([{ data: "😀" }]);
});

test("the caller may reuse its buffer", () => {
  const buffer = new Uint8Array(1);
  const reused = (function* () {
    for (const byte of Buffer.from("data: abc\n\n")) yield buffer.fill(byte);
  })();
  expect(frames(reused)).toMatchObject([{ data: "abc" }]);
});

test("the limit covers all of an event's lines, and no comment", () => {
  expect(frames(["event:a\n: comment\ndata:bcdef\n\n".repeat(2)], 17)).toMatchObject([
    { data: "bcdef" },
    { data: "bcdef" },
  ]);
  expect(frames(["event:a\ndata:bcdefg\n\ndata:a\n\n"], 17)).toEqual([{ oversized: 2 }]);
  expect(frames(["junk line\n\n".repeat(3)], 17)).toEqual([{ oversized: 3 }]);
});

test("what SSE ignores counts towards the limit across blank lines", () => {
  expect(frames(["junk\n\n".repeat(4)], 12)).toEqual([{ oversized: 7 }]);
});

test("a frame has no key for what it does not have", () => {
  expect(frames(["data\n\n"])).toStrictEqual([{ name: "", data: "", line: 1 }]);
});

test("it tells the line that it is on", () => {
  const framer = new Framer({ closed: false }, Infinity, undefined, 5);
  framer.push(": a\r\n: b\n: c");
  expect(framer.line).toBe(7);
});

test("a whole field name at the end of the input is read", () => {
  expect(frames(["data"])).toEqual([{ name: "", data: "", line: 1, unterminated: true }]);
});

test("a name is not taken for an earlier one that has the same codes as its bytes", () => {
  const names = ["Ã©", "é", "aÃ©", "aé", "Ã©a", "éa"];
  expect(frames(names.map((name) => `event: ${name}\ndata\n\n`)).map(({ name }) => name)).toEqual(
    names,
  );
});

test("a shortcut is offered the start of each frame, and nothing else", () => {
  const offered = [];
  const shortcut = { take: (_bytes, start, line) => void offered.push([start, line]) };
  const framer = new Framer({ closed: false, frame() {} }, Infinity, shortcut);
  for (const chunk of ["data: a\n\nda", "ta: b\n\n"]) framer.push(chunk);
  expect(offered).toEqual([
    [0, 1],
    [9, 3],
  ]);
});

test("a blank line forgets an event that had nothing in it", () => {
  expect(frames(["event:\n\n".repeat(4)], 12)).toEqual([]);
});
