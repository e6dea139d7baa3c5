import { expect, test } from "vitest";
import { cases } from "../../../../test/support/cases.js";
import { call, calls, end, ping, says, start } from "../../../../test/support/streams.js";
import { Folder } from "../index.js";

function updatesOf(inputs) {
  const updates = [];
  const folder = new Folder({ onUpdate: (update) => updates.push(update) });
  for (const input of inputs) folder.push(input);
  folder.end();
  return updates;
}

test("a snapshot, however late it is read, is the fold of the events up to it", () => {
  for (const { name, bytes } of cases) {
    const updates = updatesOf([bytes]);
    updates.forEach((update, position) => {
      const folder = new Folder();
      for (const { event } of updates.slice(0, position + 1)) folder.push(event);
      expect(update.message, `${name}, event ${position}`).toEqual(folder.end().message);
    });
  }
});

test("snapshots share what has not changed", () => {
  const updates = updatesOf([start(), ...says(0, "a"), ping, ...says(1, "b", "c"), ...end()]);
  expect(updates[4].message).toBe(updates[3].message);
  expect(updates[7].message).not.toBe(updates[6].message);
  expect(updates[7].message.content[0]).toBe(updates[3].message.content[0]);
  expect(updates[7].message.content[1]).toBe(updates[7].block);
});

test("an open call is the update's block, and not yet in its message", () => {
  const updates = updatesOf([start(), ...calls(0, '{"a":1}'), ...end("tool_use")]);
  expect({ ...updates[2] }.block).toStrictEqual({ type: "tool_use", id: "toolu_0", name: "look" });
  expect(updates[2].message.content).toEqual([]);
  expect(updates[3].message.content).toEqual([call("toolu_0", { a: 1 })]);
  expect(Object.keys(updates[4])).toEqual(["event", "message", "completed"]);
});

test("a call with no input never shows in a reply that was cut there", () => {
  const updates = updatesOf([start(), ...calls(0), ...end("max_tokens")]);
  expect(updates.flatMap(({ message }) => message.content)).toEqual([]);
});

test("very many blocks, and very many pieces, keep their order", () => {
  const texts = Array.from({ length: 600 }, (_, index) => `${index}`);
  const updates = updatesOf([
    start(),
    ...texts.flatMap((text, index) => says(index, text)),
    ...says(600, ...texts),
  ]);
  expect(updates.at(-1).message.content.map(({ text }) => text)).toEqual([
    ...texts,
    texts.join(""),
  ]);
  expect(updates[900].message.content).toHaveLength(300);
  expect(updates.at(-302).block.text).toBe(texts.slice(0, 300).join(""));
});
