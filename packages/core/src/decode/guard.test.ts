import * as Schema from "effect/Schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as schemas from "#schemas";
import { valuesOf } from "../../../testkit/src/content/from-shape.js";
import * as eventGuards from "../generated/guards.js";
import * as requestGuards from "../generated/request-guards.js";
import { check } from "./guard.js";

const guards = { ...eventGuards, ...requestGuards };

const ingredients = {
  beta: true,
  text: fc.string(),
  jsonObject: fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }), {
    maxKeys: 3,
    noNullPrototype: true,
  }),
  allows: () => true,
};

function mismatches(guard, value) {
  const found = [];
  check(guard, value, (mismatch) => found.push(mismatch));
  return found;
}

/** Every container in a value, with each of its keys. */
const slots = (value) =>
  typeof value === "object" && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])])
    : [];

const damage = fc.array(
  fc.tuple(
    fc.nat(),
    fc.constantFrom(
      undefined,
      null,
      true,
      -1,
      1.5,
      2 ** 53,
      7,
      "",
      "text",
      "constructor",
      [],
      [null],
      {},
      { type: "text" },
    ),
  ),
  { minLength: 1, maxLength: 3 },
);

const UNIONS = [
  "StreamEvent",
  "ContentBlock",
  "Delta",
  "Tool",
  "ContentBlockParam",
  "MessagesRequest",
  "CloudRequest",
];

test.each(UNIONS)("the guard and the schema of %s accept every valid value", (name) => {
  fc.assert(
    fc.property(valuesOf(schemas.shapeOf(schemas[name]), ingredients), (value) => {
      expect(mismatches(guards[name], value)).toEqual([]);
      expect(Schema.is(schemas[name])(value)).toBe(true);
    }),
  );
});

test.each(UNIONS)(
  "the guard and the schema of %s fault the same places in a damaged value",
  (name) => {
    const { validate } = schemas.toStandardSchema(schemas[name])["~standard"];
    let faulted = 0;
    fc.assert(
      fc.property(valuesOf(schemas.shapeOf(schemas[name]), ingredients), damage, (valid, blows) => {
        const broken = structuredClone(valid);
        for (const [pick, replacement] of blows) {
          const all = slots(broken);
          const [container, key] = all[pick % all.length];
          container[key] = structuredClone(replacement);
        }
        const value = JSON.parse(JSON.stringify(broken));
        const places = (issues) => new Set(issues.map(({ path }) => path.join(".")));
        const byGuard = places(
          mismatches(guards[name], value).filter(({ kind }) => kind !== "unknown"),
        );
        expect(byGuard).toEqual(places(validate(value).issues ?? []));
        faulted += Math.sign(byGuard.size);
      }),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
    expect(faulted).toBeGreaterThan(100);
  },
);

test("text is wrong in a text block, and drift inside a server's result", () => {
  const text = { type: "text", text: 7 };
  const result = { type: "mcp_tool_result", tool_use_id: "a", is_error: false, content: [text] };
  expect(mismatches(guards.ContentBlock, text)).toEqual([
    { kind: "wrong", path: ["text"], expected: "a string", found: 7 },
  ]);
  expect(mismatches(guards.ContentBlock, result)).toMatchObject([
    { kind: "drift", path: ["content", 0, "text"] },
  ]);
});
