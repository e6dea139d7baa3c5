import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tool } from "../../../../test/support/captures.js";
import { checkTools } from "../request.js";

const schema = { type: "object", properties: { port: { type: "string", required: true } } };
const tools = [tool(), tool({ name: "tides", input_schema: schema })];
const ofMcp = tools.map(({ name, input_schema }) => ({
  name,
  title: "A tool",
  inputSchema: input_schema,
  annotations: { readOnlyHint: true },
}));

test.each([
  [tools, [1, "input_schema"]],
  [{ tools }, ["tools", 1, "input_schema"]],
  [ofMcp, [1, "inputSchema"]],
  [{ tools: ofMcp, nextCursor: "a" }, ["tools", 1, "inputSchema"]],
  [{ jsonrpc: "2.0", id: 1, result: { tools: ofMcp } }, ["result", "tools", 1, "inputSchema"]],
])("a fault is placed in the input's own form, with its tool and keyword: %#", (input, start) => {
  expect(checkTools(input)).toEqual([
    {
      rule: "tool-schema-invalid",
      severity: "error",
      path: [...start, "properties", "port", "required"],
      message: expect.stringMatching(/chema\.properties\.port\.required, in the tool "tides"; /),
    },
  ]);
});

test.each([
  [{}, ["tools"]],
  ["tools", []],
  [
    [ofMcp[0], { name: "b" }],
    [1, "inputSchema"],
  ],
  [[{ type: "function", function: { name: "a" } }], [0, "type"]],
])("%j is not passed as a good list", (input, path) => {
  expect(checkTools(input)).toMatchObject([{ rule: "request-shape", path }]);
});

const faultsIn = (a, strict = false) =>
  checkTools([
    tool({
      strict,
      input_schema: { type: "object", properties: { a }, additionalProperties: false },
    }),
  ]).map(({ rule, path }) => [rule, path.slice(4).join(".")]);

test.each([
  [{ type: ["string", "string"] }, "type"],
  [{ items: [{}] }, "items"],
  [{ exclusiveMinimum: true }, "exclusiveMinimum"],
  [{ anyOf: [] }, "anyOf"],
  [{ anyOf: [{ description: null }] }, "anyOf.0.description"],
  [{ properties: [] }, "properties"],
  [{ $defs: { b: "string" } }, "$defs.b"],
  [{ required: ["b", "b"] }, "required"],
  [{ enum: "b" }, "enum"],
  [{ maxLength: "9" }, "maxLength"],
])("%j is not JSON Schema", (a, place) => {
  expect(faultsIn(a)).toEqual([["tool-schema-invalid", place]]);
});

test.each([
  [{ type: "array", minItems: 2 }, "minItems"],
  [{ type: "string", format: "color" }, "format"],
  [{ type: "string", pattern: "^(?!a)" }, "pattern"],
  [{ type: "string", pattern: "(a)\\1" }, "pattern"],
  [{ enum: [[]] }, "enum"],
  [{ type: ["string", "null"], enum: ["a", null] }, "enum"],
  [{ $ref: "https://example.com/a" }, "$ref"],
])("%j is more than a strict tool can have", (a, place) => {
  expect([faultsIn(a), faultsIn(a, true)]).toEqual([[], [["strict-schema-keyword", place]]]);
});

test.each([
  { type: "array", minItems: 1 },
  { type: "string", format: "uuid", pattern: "^\\\\b\\(?=[(?=]$" },
  { const: "a" },
])("a strict tool can have %j", (a) => {
  expect(faultsIn(a, true)).toEqual([]);
});

test("it never throws", () => {
  const keyword = fc.constantFrom(
    "type",
    "properties",
    "items",
    "anyOf",
    "$ref",
    "enum",
    "pattern",
  );
  const schemas = fc.object({ key: keyword, maxDepth: 3 });
  const lists = fc.array(
    fc.record({ name: fc.jsonValue(), strict: fc.boolean(), input_schema: schemas }),
  );
  fc.assert(fc.property(fc.oneof(fc.jsonValue(), lists), (input) => void checkTools(input)));
});
