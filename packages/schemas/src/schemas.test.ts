import { readFileSync, readdirSync } from "node:fs";
import { Validator } from "@cfworker/json-schema";
import * as Arbitrary from "effect/Arbitrary";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { describe, expect, test } from "vitest";
import { call, message, open } from "../../../test/support/streams.js";
import {
  ContentBlock,
  Message,
  StreamEvent,
  Tool,
  shapeOf,
  toJsonSchema,
  toStandardSchema,
} from "./index.js";
import * as schemas from "./index.js";

const issuesOf = (schema, value) =>
  toStandardSchema(schema)["~standard"].validate(value).issues ?? [];

test("unknown keys and variants are kept, at any depth", () => {
  const value = JSON.parse(
    JSON.stringify(
      message({
        region: "east",
        content: [
          { type: "sketch", strokes: [1] },
          { ...call(), input: JSON.parse('{"__proto__":1}'), tone: "calm" },
        ],
      }),
    ),
  );
  expect(Schema.decodeUnknownSync(Message)(value)).toStrictEqual(value);
});

test("a known type with a bad field fails with one issue, at that field", () => {
  expect(issuesOf(StreamEvent, open(0, { type: "text", text: 7 }))).toEqual([
    { path: ["content_block", "text"], message: expect.stringContaining("string") },
  ]);
});

test.each([
  [{ type: "bash_20250124", name: "zsh" }, ["name"]],
  [{ name: 7, input_schema: { type: "object" } }, ["name"]],
  [{ type: null, name: "a", input_schema: { type: "array" } }, ["input_schema", "type"]],
  [{ type: 7 }, ["type"]],
  [7, []],
])("the tool %j fails with one issue, at %j", (tool, path) => {
  expect(issuesOf(Tool, tool)).toMatchObject([{ path }]);
});

test("a struct has its fields, and one that is made from them is open too", () => {
  expect(Schema.is(Message.fields.stop_reason)("end_turn")).toBe(true);
  const Head = Message.mapFields(Struct.pick(["id"]));
  expect(Schema.decodeUnknownSync(Head)({ id: "a", model: 7 })).toEqual({ id: "a", model: 7 });
  expect(Schema.is(Head)({ id: 7 })).toBe(false);
});

test("make fills in a variant's tag, and leaves a custom tool without one", () => {
  expect(ContentBlock.cases.text.make({ text: "a" })).toEqual({ type: "text", text: "a" });
  const tool = { name: "a", input_schema: { type: "object" } };
  expect(Tool.make(tool)).toEqual(tool);
});

describe("a union", () => {
  const blocks = [{ type: "text", text: "a" }, call(), { type: "sketch" }, { type: "toString" }];

  test("gives what no handler takes to the last function", () => {
    const label = ContentBlock.matchOrElse({ text: ({ text }) => text }, ({ type }) => type);
    expect(blocks.map(label)).toEqual(["a", "tool_use", "sketch", "toString"]);
  });

  test("matches a value with no tag as its default variant", () => {
    expect(Tool.match({ name: "a" }, { custom: ({ name }) => name }, () => "other")).toBe("a");
  });

  test("tells its variants apart", () => {
    expect(blocks.filter(ContentBlock.isAnyOf(["tool_use", "thinking"]))).toEqual([call()]);
    expect([...blocks, { type: "text" }].filter(ContentBlock.guards.text)).toEqual([blocks[0]]);
  });

  test("is closed when it is made of its members", () => {
    expect(blocks.filter(Schema.is(Schema.Union(ContentBlock.members)))).toEqual(
      blocks.slice(0, 2),
    );
  });
});

test("Effect's generator gives valid blocks, most of them known", () => {
  const blocks = Effect.runSync(
    Arbitrary.sampleEffect(Arbitrary.schema(ContentBlock), { count: 200, seed: 1 }),
  );
  expect(blocks.every(Schema.is(ContentBlock))).toBe(true);
  expect(
    blocks.filter(({ type }) => Object.hasOwn(ContentBlock.cases, type)).length,
  ).toBeGreaterThan(170);
});

test("a shape says which blocks are calls", () => {
  const isCall = (tag) => shapeOf(ContentBlock).variants.find((each) => each.tag === tag).isCall;
  expect(["tool_use", "mcp_tool_use", "mcp_tool_result"].map(isCall)).toEqual([true, true, false]);
});

test("the comment that an editor shows for a field or an export is its description", () => {
  const folder = new URL(".", import.meta.url);
  const source = readdirSync(folder)
    .filter((name) => !name.endsWith(".test.ts"))
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("");
  const described =
    /(?:\/\*\* (.*) \*\/\s+)?\b\w+: [\w.()]+\.annotate\(\{\s+description:\s+"(.*?)"/g;
  const fields = [...source.matchAll(described)];
  expect(fields).not.toEqual([]);
  for (const [, comment, description] of fields) expect(comment).toBe(description);
  for (const [name, schema] of Object.entries(schemas).filter(([, each]) => Schema.isSchema(each)))
    expect(source).toContain(`/** ${shapeOf(schema).description} */\nexport const ${name}`);
});

test("a variant can be used alone", () => {
  expect(Schema.is(ContentBlock.cases.tool_use)(call())).toBe(true);
  expect(Schema.is(ContentBlock.cases.tool_use)({ type: "text", text: "" })).toBe(false);
});

describe("the JSON Schema form", () => {
  const validator = new Validator(toJsonSchema(StreamEvent), "2020-12");

  test.each([
    [open(0, call()), true],
    [open(0, { type: "sketch", text: 7 }), true],
    [{ type: "news" }, true],
    [open(0, { type: "text", text: 7 }), false],
    [open(-1, call()), false],
    [{}, false],
  ])("judges %j as the schema does", (event, valid) => {
    expect([validator.validate(event).valid, Schema.is(StreamEvent)(event)]).toEqual([
      valid,
      valid,
    ]);
  });

  test.each([
    [{ name: "a", input_schema: { type: "object" } }, true],
    [{ type: "new_tool" }, true],
    [{ name: "a" }, false],
    [{ type: null }, false],
    [{ type: "bash_20250124", name: "zsh" }, false],
  ])("judges the tool %j as the schema does", (tool, valid) => {
    const byJson = new Validator(toJsonSchema(Tool), "2020-12").validate(tool).valid;
    expect([byJson, Schema.is(Tool)(tool)]).toEqual([valid, valid]);
  });

  test("has identifiers and descriptions", () => {
    const { $defs } = toJsonSchema(Message);
    expect($defs.ContentBlock.description).toBe(shapeOf(ContentBlock).description);
    expect($defs.ContentBlock.anyOf).toContainEqual({ $ref: "#/$defs/ContentBlockToolUse" });
    expect($defs.ContentBlockToolUse.properties.id.description).toContain("tool_use_id");
  });
});

test("a schema from elsewhere has no shape", () => {
  expect(() => shapeOf(Schema.Unknown)).toThrow("has no shape");
});
