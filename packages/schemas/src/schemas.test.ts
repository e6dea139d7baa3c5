import { Validator } from "@cfworker/json-schema";
import * as Schema from "effect/Schema";
import { describe, expect, test } from "vitest";
import { call, message, open } from "../../../test/support/streams.js";
import {
  Citation,
  ContentBlock,
  Delta,
  Message,
  StopDetails,
  StreamEvent,
  shapeOf,
  toJsonSchema,
  toStandardSchema,
} from "./index.js";

const issuesOf = (schema, value) =>
  toStandardSchema(schema)["~standard"].validate(value).issues ?? [];

test("the unions have every known variant", () => {
  const sizes = [StreamEvent, ContentBlock, Delta, Citation, StopDetails].map(
    ({ cases }) => Object.keys(cases).length,
  );
  expect(sizes).toEqual([8, 18, 6, 5, 10]);
});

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
});

test("a schema from elsewhere has no shape", () => {
  expect(() => shapeOf(Schema.Unknown)).toThrow("has no shape");
});
