import fc from "fast-check";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { expect, test } from "vitest";
import { JsonSpans } from "./json-spans.js";

const pathsIn = (value) => [
  [],
  ...Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    pathsIn(inner).map((path) => [Array.isArray(value) ? Number(key) : key, ...path]),
  ),
];

test("every value is where a parser that builds a tree finds it", () => {
  const filler = fc.constantFrom("", '\\"]}'.repeat(1500));
  fc.assert(
    fc.property(fc.jsonValue(), filler, fc.nat(2), (inner, long, indent) => {
      const value = { a: [long, inner, { long }], inner };
      const text = JSON.stringify(value, undefined, indent);
      const [spans, tree] = [new JsonSpans(text), parseTree(text)];
      for (const path of pathsIn(value)) {
        const { offset, length } = findNodeAtLocation(tree, path);
        expect(spans.exactlyAt(path)).toEqual({ start: offset, end: offset + length });
      }
    }),
    { seed: 1 },
  );
});

test("the last of two fields counts, and a missing value gives the one around it", () => {
  const spans = new JsonSpans('{"a":1,"\\u0061":[2]}');
  expect(spans.textAt(["a", "0"])).toBe("2");
  expect([spans.at(["a", 1]), spans.exactlyAt(["a", 1])]).toEqual([
    { start: 16, end: 19 },
    undefined,
  ]);
});

test("a text that is cut anywhere is read as far as it goes", () => {
  const text = '{"a":[1],"b":{"c":"d\\"e"}}';
  for (let length = 8; length < text.length; length++) {
    const spans = new JsonSpans(text.slice(0, length));
    expect(spans.textAt(["a"])).toBe("[1]");
    expect(spans.at(["b", "c"]).end).toBeLessThanOrEqual(length);
    expect(spans.firstError()).toBeDefined();
  }
});
