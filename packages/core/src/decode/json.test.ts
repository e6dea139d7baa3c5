import { expect, test } from "vitest";
import { rulesOf, sse, start } from "../../../../test/support/streams.js";
import { fold, readMessage, toJson } from "../index.js";
import { fromJson, isCutObject, measure } from "./json.js";

const LARGE = "12345678901234567891";

test("`fromJson` keeps the digits of every number that a double would change", () => {
  const text = `{"a":[${LARGE},1.5],"b":{"c":1e999,"d":-1E+999},"e":"${LARGE}"}`;
  expect(toJson(fromJson(text).value)).toBe(text);
});

test("`fromJson` tells a text that is not JSON from one that is too deep", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect([fromJson(`{"a":${LARGE}`), fromJson(nested(1001))]).toEqual([undefined, "too deep"]);
  expect(fromJson(`[${"{},".repeat(1001)}null]`).value).toHaveLength(1002);
});

test("only an object can be a cut message", () => {
  expect(['{"a":[1', '[{"a":1'].map(isCutObject)).toEqual([true, false]);
});

test("a parsed value is measured at about the length of its JSON", () => {
  const value = { text: "a".repeat(100), list: ["b".repeat(50), { key: null }] };
  const excess = measure(value, 3) - JSON.stringify(value).length;
  // It counts a comma after the last item of each of the three containers.
  expect([excess, measure(value, 2)]).toEqual([3, undefined]);
});

test("a parsed event may be as large as the limit, and counts towards the message's", async () => {
  const size = measure(start(), 10);
  const rulesWith = async (limits) => rulesOf(await fold([start()], { limits }));
  expect(await rulesWith({ eventBytes: size })).toEqual(["truncated"]);
  expect(await rulesWith({ eventBytes: size - 1 })).toEqual(["limit-event-size"]);
  expect(await rulesWith({ messageSize: size - 1 })).toEqual(["limit-message-size"]);
});

test.each([
  `{"type":"message_start","message":null,"n":${LARGE}}`,
  `{"type":"message_start","message":{"content":7},"n":${LARGE}}`,
  `{"type":"message_start","message":{"content":[null,{"input":7}]},"n":${LARGE}}`,
])("a large number in the malformed %s breaks nothing", async (data) => {
  expect((await fold(sse(`event: message_start\ndata: ${data}\n\n`))).status).toBe("invalid");
});

test("a large number outside an input leaves the blocks as they are", async () => {
  const body = JSON.stringify({ ...start().message, content: [{ type: "text", text: "a" }], n: 0 });
  const { message } = await readMessage(body.replace('"n":0', `"n":${LARGE}`));
  expect(message.content).toStrictEqual([{ type: "text", text: "a" }]);
});
