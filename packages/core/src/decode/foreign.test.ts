import { expect, test } from "vitest";
import { asError, holdsEvent, isWholeMessage, nameOfBody } from "./foreign.js";

/** `~` marks each place where white space may stand. */
const spacings = (text) => ["", " ", " \n\t"].map((space) => text.replaceAll("~", space));

test.each([
  ["~<!DOCTYPE html>", "an HTML page"],
  ["~<Error>", "HTML or XML"],
  ["\x1F\uFFFD\b", "gzip data"],
  ["\uFFFD\uFFFDe\0v\0", "UTF-16 text"],
  ["\uFFFD\uFFFD\0e\0v", "UTF-16 text"],
  ["\uFFFD\uFFFD\0", "UTF-16 text"],
  ["\0\0\x01\x0B:event-type", "Bedrock's binary event stream"],
  ["~data: {}", "an event stream"],
  ['{"object"~:~"chat.completion"}', "OpenAI's format"],
  ['{"choices"~:[]}', "OpenAI's format"],
  ['{"candidates"~:[]}', "Gemini's format"],
  ['~[{"type":"content_block_stop"}]', "events as plain JSON, with no SSE framing"],
  ['~{"role"~:~"assistant"}', "a plain JSON message"],
  ['~{"type"~:~"message"}', "a plain JSON message"],
  ['~{"content"~:~[]}', "a plain JSON message"],
  ["~[1]", "other JSON"],
])("%j is %s", (text, name) => {
  expect(spacings(text).map(nameOfBody)).toEqual([name, name, name]);
});

test.each([
  "<html>",
  "\x1F\uFFFD",
  "\uFFFD\uFFFD\0",
  "\0:event-type",
  "data:",
  '["message_start"]',
  '{"role":"assistant"}',
])("%j says nothing of a text that it does not begin", (sign) => {
  expect(nameOfBody(`x${sign}`)).toBeUndefined();
});

test("only the start of a long text is searched", () => {
  expect(nameOfBody(`{${" ".repeat(70_000)}"choices":[]}`)).toBe("other JSON");
});

test("an event is found in a text however it is spaced", () => {
  expect(spacings('"type"~:~"message_stop"').map(holdsEvent)).toEqual([true, true, true]);
});

test("a whole message has both its type and a list of content", () => {
  const values = [
    { type: "message", content: [] },
    { type: "message", content: "a" },
    { type: "note", content: [] },
    null,
  ];
  expect(values.map(isWholeMessage)).toEqual([true, false, false, false]);
});

test("a body with content is no error, whatever else it says", () => {
  expect(asError({ message: "Hi", content: [] })).toBeUndefined();
});
