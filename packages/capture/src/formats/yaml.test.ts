import { expect, test } from "vitest";
import { yamlDocuments } from "./yaml.js";

const valueOf = (text) => yamlDocuments(text)[0].value;

function refusalOf(text) {
  try {
    return yamlDocuments(text) && undefined;
  } catch (error) {
    return error.finding;
  }
}

test.each([
  ["a: !!binary |\n  aG\n  k=", { a: Buffer.from("hi") }],
  ["? !binary aGk=\n: !binary |-\n  aGk", { hi: Buffer.from("hi") }],
  ["a: !!python/unicode '1'\nb: !!python/tuple [1]", { a: "1", b: [1] }],
  ["--- !ruby/object:Call\na: !ruby/symbol b\n? [c]\n: d", { a: "b", "?": "d" }],
  ["[2024-01-01, yes, 007, 1.5, ~]", ["2024-01-01", "yes", 7, 1.5, null]],
  ["a: 1\na: 2", { a: 2 }],
  ["a: &a {b: 1, c: 2}\nd: {<<: *a, c: 3}", { a: { b: 1, c: 2 }, d: { b: 1, c: 3 } }],
])("%j is plain data", (text, value) => expect(valueOf(text)).toEqual(value));

test("a large integer keeps its digits", () => {
  const digits = ["-9007199254740993", "7".repeat(400)];
  const [document] = yamlDocuments(`a: [${digits.join(", ")}]`);
  expect(document.jsonAt(["a"]).replace(/\s/g, "")).toBe(`[${digits.join()}]`);
});

test.each(["\n", "\r\n", "\r"])("values are found in each document, with %j", (end) => {
  const lines = ["a: 1", "---", "a: &x", "- b: 1", "  c: |", "    d", "- e:", "  f: 'g'", "h: *x"];
  const [first, second] = yamlDocuments(lines.join(end));
  const lineOf = (...path) => second.lineAt(second.spanAt(path).start);
  expect(first.spanAt(["a"])).toEqual({ start: 3, end: 4 });
  expect([lineOf("a", 0, "c"), lineOf("a", 1, "e"), lineOf("a", "1", "f")]).toEqual([5, 7, 8]);
  expect([lineOf("a", 1, "missing", 0), lineOf("h", 0)]).toEqual([7, 9]);
  expect(second.text[second.spanAt(["a"]).end - 1]).toBe("g");
});

const copies = (value, count) => `a: &a ${value}\nb: [${"*a, ".repeat(count)}]`;
const nested = (inner) => `${"[".repeat(600)}${inner}${"]".repeat(600)}`;

test.each([
  ["999 aliases", copies("x", 999), undefined],
  ["1,000 aliases", copies("x", 1000), "limit-yaml-aliases"],
  ["copies of a long string", copies("x".repeat(200_000), 900), "limit-yaml-aliases"],
  ["a value in itself", "a: &a [*a]", "limit-yaml-aliases"],
  ["depth through an alias", `a: &a ${nested("")}\nb: ${nested("*a")}`, "limit-depth"],
  ["990 levels", `${"- ".repeat(990)}x`, undefined],
])("the limits, on %s", (_what, text, rule) => expect(refusalOf(text)?.rule).toBe(rule));

test.each(["*hunter2", "!hunter2!x y", "!hunter2^ y", "!!null hunter2", '"hunter2\\q"'])(
  "the refusal of %s has a line, and does not quote it",
  (value) => {
    const { rule, line, message } = refusalOf(`a: 1\nb: ${value}\n`);
    expect([rule, line, message.includes("hunter2")]).toEqual(["capture-unreadable", 2, false]);
  },
);
