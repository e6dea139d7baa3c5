import * as fc from "fast-check";
import { expect, test } from "vitest";
import { call, message } from "../../../../test/support/streams.js";
import { compare, describeDifference } from "../index.js";

const says = (text) => ({ type: "text", text });
const thinks = (signature) => ({ type: "thinking", thinking: "Hm.", signature });
const reply = (content, fields = {}) => message({ content, stop_reason: "tool_use", ...fields });
const base = reply([thinks("a"), says("One."), call("a", { id: 1, none: null })]);
const like = (input, ...before) => reply([...before, call("b", input)]);

test.each([
  ["identical", "key order", Object.fromEntries(Object.entries(base).toReversed())],
  ["identical", "null against absent", { ...base, stop_sequence: undefined, container: null }],
  [
    "same-content",
    "ids, usage and signatures",
    { ...like({ none: null, id: 1 }, thinks("b"), says("One.")), id: "b", usage: {} },
  ],
  [
    "same-content",
    "no citations against none",
    like({ id: 1, none: null }, thinks("a"), { ...says("One."), citations: [] }),
  ],
  ["same-actions", "other prose", like({ id: 1, none: null }, says("Two."))],
  ["different", "null against absent in an input", like({ id: 1 }, thinks("a"), says("One."))],
  ["different", "an id in an input", like({ id: 2, none: null }, thinks("a"), says("One."))],
  ["different", "the stop reason", { ...base, stop_reason: "end_turn" }],
  ["different", "one more call", reply([...base.content, call("c")])],
  ["different", "no message", undefined],
])("%s despite, or because of, %s", (level, _what, other) => {
  expect([compare(base, other).level, compare(other, base).level]).toEqual([level, level]);
});

test("replies with no call never have the same actions", () => {
  expect(compare(reply([says("a")]), reply([says("b")])).level).toBe("different");
});

test("an own __proto__ key counts", () => {
  expect(compare(like(JSON.parse('{"__proto__":{}}')), like({})).differences).toEqual([
    { path: ["content", 0, "input", "__proto__"], a: {}, b: undefined },
  ]);
});

test("one inserted block is one difference, wherever it goes", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "b", "c").map(says)), fc.nat(), (content, pick) => {
      const at = pick % (content.length + 1);
      const longer = reply(content.toSpliced(at, 0, says("new")));
      expect(compare(reply(content), longer).differences).toEqual([
        { path: ["content", at], a: undefined, b: says("new") },
      ]);
    }),
  );
});

test("changed blocks are paired by kind around an inserted one", () => {
  const other = reply([{ ...thinks("a"), thinking: "So." }, call("a", { id: 2, none: null })]);
  expect(compare(base, other).differences.map((each) => describeDifference(each))).toEqual([
    'content[0].thinking: a has "Hm.", b has "So."',
    'content[1]: a has {"type":"text","text":"One."}, b has nothing',
    "content[2].input.id: a has 1, b has 2",
  ]);
});

test("very many differing blocks are paired in order", () => {
  const many = (prefix) => reply(Array.from({ length: 3000 }, (_, n) => says(`${prefix}${n}`)));
  expect(compare(many("a"), many("b")).differences).toHaveLength(3000);
});

test("long strings are shown from where they part, with nothing unseen", () => {
  const start = "x".repeat(500);
  expect(
    describeDifference({ path: ["text"], a: `${start}\u2028`, b: `${start}b` }, ["sent", "got"]),
  ).toBe(`text: sent has …"${"x".repeat(20)}\\u{2028}", got has …"${"x".repeat(20)}b"`);
});
