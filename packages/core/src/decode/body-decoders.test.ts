import { expect, test } from "vitest";
import { cut, error, message, rulesOf, source } from "../../../../test/support/streams.js";
import { fold, readMessage } from "../index.js";

const whole = message({ stop_reason: "end_turn" });
const body = JSON.stringify(whole);

test("a body may be as large as the limit, and no larger", async () => {
  const within = (messageSize) => readMessage(cut(body, 50), { limits: { messageSize } });
  expect((await within(body.length)).status).toBe("complete");
  expect(rulesOf(await within(body.length - 1))).toEqual(["limit-message-size"]);
});

test("a body that breaks off is truncated, whatever it began with", async () => {
  const reset = new Error("reset");
  expect(await readMessage(source(["<htm"], reset).stream)).toMatchObject({
    status: "truncated",
    cause: { kind: "transport", error: reset },
    diagnostics: [{ message: "Found a broken connection; expected a whole JSON message." }],
  });
});

test("a body that is not JSON says so", async () => {
  expect((await readMessage("{oops}")).diagnostics).toMatchObject([
    {
      rule: "malformed-json",
      message: "Found a body that is not JSON; expected one JSON message.",
    },
  ]);
});

test("a message is known by its content or by its type", async () => {
  const without = (key) => readMessage(JSON.stringify({ ...whole, [key]: undefined }));
  expect((await without("type")).status).toBe("complete");
  expect(await without("content")).toMatchObject({
    message: undefined,
    diagnostics: [{ rule: "invalid-field", path: ["content"] }],
  });
});

test("a body past a limit is not reviewed as if it were finished", async () => {
  const content = [
    { type: "text", text: "a" },
    { type: "text", text: "b" },
  ];
  const outcome = await readMessage(JSON.stringify(message({ content })), {
    limits: { blocks: 1 },
  });
  expect(rulesOf(outcome)).toEqual(["limit-blocks"]);
});

test.each([
  [`data:${JSON.stringify(error())}\n\n`, "Busy"],
  [JSON.stringify({ error: { message: "No data: none" } }), "No data: none"],
  [" \n", "Status 500, with no body."],
])("the error body %j is read", async (text, words) => {
  expect((await fold(new Response(text, { status: 500 }))).error.message).toBe(words);
});

test("nothing of a body is unfolded", async () => {
  expect([(await readMessage(body)).unfolded, (await readMessage("")).unfolded]).toEqual([[], []]);
});

test("an error page is quoted by its first line, and other text is only named", async () => {
  const { error: sent } = await fold(new Response("Bad gateway\r\nsecret", { status: 502 }));
  expect(sent.message).toBe('Status 502, with the text "Bad gateway".');
  expect((await readMessage("Hello")).diagnostics[0].message).toMatch(/^Found plain text;/);
});
