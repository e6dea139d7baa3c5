import * as fc from "fast-check";
import { expect, test } from "vitest";
import { call, calls, close, end, json, open, start } from "../../../../test/support/streams.js";
import { Folder } from "../index.js";
import { PartialJson } from "./partial-json.js";

function previewsOf(pieces, maxDepth = 1000) {
  const parser = new PartialJson(maxDepth);
  return pieces.map((piece) => (parser.write(piece), parser.value()));
}

/** Whether `later` has all that `earlier` has. Only a string may be longer; no scalar may differ. */
function grows(earlier, later) {
  if (typeof earlier === "string") return typeof later === "string" && later.startsWith(earlier);
  if (typeof earlier !== "object" || earlier === null) return Object.is(earlier, later);
  return (
    Array.isArray(earlier) === Array.isArray(later) &&
    Object.keys(earlier).every(
      (key) => Object.hasOwn(later, key) && grows(earlier[key], later[key]),
    )
  );
}

const text = fc.string({
  unit: fc.constantFrom("a", " ", '"', "\\", "\n", "é", "🌊", "{", "v", "__proto__"),
});
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: "small" },
    text,
    fc.integer(),
    fc.double({ min: -1e9, max: 1e9, noNaN: true }),
    fc.constantFrom(true, false, null),
    fc.array(tie("value")),
    fc.dictionary(text, tie("value")),
  ),
}));

test("previews only grow, show no half of anything, and end as the input", () => {
  fc.assert(
    fc.property(
      fc.dictionary(text, value),
      fc.boolean(),
      fc.integer({ min: 1, max: 9 }),
      (input, isEscaped, size) => {
        const compact = JSON.stringify(input);
        const source = isEscaped
          ? JSON.stringify(input, undefined, "\t").replace(
              /[^\0-~]/g,
              (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
            )
          : compact;
        const previews = previewsOf(source.match(new RegExp(`[^]{1,${size}}`, "g")));
        previews.forEach((preview, n) => expect(grows(previews[n - 1] ?? {}, preview)).toBe(true));
        expect(JSON.stringify(previews)).not.toMatch(/\\ud83c/);
        expect(JSON.stringify(previews.at(-1))).toBe(compact);
      },
    ),
  );
});

test("on any text, cutting changes nothing and previews still only grow", () => {
  const tokens = fc.constantFrom(
    "{",
    "}",
    "[",
    "]",
    ":",
    ",",
    '"',
    '"a"',
    '"a":',
    "\\",
    "\\u00",
    "1",
    "e",
    "-",
    "true",
    "v",
    " ",
    "\n",
  );
  fc.assert(
    fc.property(fc.array(tokens, { maxLength: 20 }), (pieces) => {
      const source = `{"b":${pieces.join("")}`;
      const previews = previewsOf(source.split(""));
      previews.forEach((preview, n) => expect(grows(previews[n - 1] ?? {}, preview)).toBe(true));
      expect(previews.at(-1)).toEqual(previewsOf([source])[0]);
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ["", {}],
  ['{"ke', {}],
  ['{"a":', {}],
  ['{"a":"', { a: "" }],
  ['{"a":12', {}],
  ['{"a":12 ', { a: 12 }],
  ['{"a":[tru', { a: [] }],
  ['{"a":"x\\', { a: "x" }],
  ['{"a":"x\\u00e', { a: "x" }],
  ['{"a":"x\\ud83c', { a: "x" }],
  ['{"a":"\\ud83c"', { a: "\ud83c" }],
  ['{"a":[[],{"b":"c', { a: [[], { b: "c" }] }],
  ['{"a":9007199254740993,', { a: "9007199254740993" }],
  ['{"a":1,"a":2,"b":3}', { a: 1 }],
  ['{"a":"x\ny"}', { a: "x" }],
  ['{"a":"x\\qy"}', { a: "x" }],
  ['{"a":01,"b":1}', {}],
  ['{"a":[1,],"b":1}', { a: [1] }],
  ['{"a":1}{"b":2}', { a: 1 }],
  ["[1]", {}],
  ['{"a":[[[[', { a: [[]] }],
])("%j shows as %j", (source, expected) => {
  expect(previewsOf([source], 3)).toEqual([expected]);
});

test("what is whole is shared, and a preview that has not grown is the same object", () => {
  const [first, second, third] = previewsOf(['{"a":[{"b":1}],"c":"x', 'y"', ',"key']);
  expect(second.a).toBe(first.a);
  expect(third).toBe(second);
});

test.each([
  ["list", Array.from({ length: 20_000 }, (_, n) => n)],
  ["object", Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`k${n}`, n]))],
])(
  "a huge %s is copied only now and then, and its preview lags only a little",
  (_kind, members) => {
    const pieces = JSON.stringify({ members }).match(/.{1,20}/g);
    const previews = previewsOf(pieces);
    const size = (preview) => Object.keys(preview.members ?? {}).length;
    expect(new Set(previews.slice(-1000)).size).toBeLessThan(40);
    expect(size(previews.at(-2))).toBeGreaterThan(0.9 * size({ members }));
    expect(previews.at(-1)).toEqual({ members });
  },
);

function updatesOf(events, onUpdate = () => {}) {
  const updates = [];
  const folder = new Folder({ onUpdate: (update) => onUpdate(updates[updates.push(update) - 1]) });
  for (const event of events) folder.push(event);
  return updates.filter(({ event }) => event.delta?.type === "input_json_delta");
}

test("an update's preview is the same whenever, and in whatever order, it is read", () => {
  const events = [start(), ...calls(0, "", '{"a":"b', 'c","d":1', "2}"), ...end("tool_use")];
  const expected = [{}, { a: "b" }, { a: "bc" }, { a: "bc", d: 12 }];
  const read = (updates) => updates.map(({ partialInput }) => partialInput);
  expect(read(updatesOf(events, (update) => update.partialInput))).toEqual(expected);
  expect(read(updatesOf(events))).toEqual(expected);
  expect(read(updatesOf(events).toReversed())).toEqual(expected.toReversed());
});

test("interleaved calls have their own previews, and an input that came whole is shown", () => {
  const events = [
    start(),
    open(0, call("a")),
    open(1, call("b")),
    open(2, call("c", { z: 1 })),
    json(0, '{"x":"'),
    json(1, '{"y":"'),
    json(0, "1"),
    json(2, ""),
    close(0),
  ];
  expect(
    updatesOf(events, (update) => update.partialInput).map(({ partialInput }) => partialInput),
  ).toEqual([{ x: "" }, { y: "" }, { x: "1" }, { z: 1 }]);
});
