import { describe, expect, test } from "vitest";
import {
  error,
  hello,
  message,
  ping,
  rulesOf,
  source,
  sse,
  start,
} from "../../../../test/support/streams.js";
import { Folder, fold, foldMessage, readMessage } from "../index.js";

const respond = (status, body, headers = {}) => fold(new Response(body, { status, headers }));

test("an error event fails the reply, and keeps what came before", async () => {
  expect(
    await respond(200, sse(hello.slice(0, 3), error()), {
      "request-id": "req_1",
      "x-should-retry": "false",
    }),
  ).toEqual({
    status: "failed",
    at: { event: 3, line: 11 },
    error: error().error,
    retryable: true,
    requestId: "req_1",
    message: message({ content: [{ type: "text", text: "Hel" }] }),
    unfinished: [],
    inputs: [],
    unfolded: [],
    diagnostics: [],
  });
  await expect(foldMessage(sse(error()))).rejects.toThrow("The server sent overloaded_error: Busy");
});

test.each([
  ["overloaded_error", true],
  ["api_error", true],
  ["timeout_error", true],
  ["rate_limit_error", true],
  ["throttlingException", true],
  ["invalid_request_error", false],
  ["validationException", false],
])("in a stream, a retry can help %s: %s", async (type, retryable) => {
  expect(await fold([start(), error(type)])).toMatchObject({ status: "failed", retryable });
});

test.each([
  [302, "invalid_request_error", false],
  [400, "invalid_request_error", false],
  [401, "authentication_error", false],
  [402, "billing_error", false],
  [403, "permission_error", false],
  [404, "not_found_error", false],
  [408, "invalid_request_error", true],
  [409, "conflict_error", true],
  [413, "request_too_large", false],
  [429, "rate_limit_error", true],
  [500, "api_error", true],
  [504, "timeout_error", true],
  [529, "overloaded_error", true],
])("status %d with a gateway's page is %s", async (httpStatus, type, retryable) => {
  expect(await respond(httpStatus, "<html>")).toMatchObject({
    status: "failed",
    httpStatus,
    retryable,
    error: { type, message: `Status ${httpStatus}, with an HTML page.` },
    diagnostics: [],
  });
});

test.each([
  [
    JSON.stringify({ ...error("billing_error"), request_id: "req_2" }),
    { error: error("billing_error").error, requestId: "req_2" },
  ],
  [sse(error("billing_error")), { error: error("billing_error").error }],
  ['{"message":"Slow down"}', { error: { type: "rate_limit_error", message: "Slow down" } }],
  [
    '[{"error":{"code":429,"message":"Quota","status":"RESOURCE_EXHAUSTED"}}]',
    { error: { type: "RESOURCE_EXHAUSTED", message: "Quota" } },
  ],
  [null, { error: { message: "Status 429, with no body." } }],
  [sse(hello), { message: undefined }],
])("an error status with the body %#", async (body, expected) => {
  expect(await respond(429, body)).toMatchObject({
    status: "failed",
    retryable: true,
    ...expected,
  });
});

test("an endless error body is cut off", async () => {
  const endless = source({
    [Symbol.iterator]: () => ({ next: () => ({ value: new Uint8Array(65_536) }) }),
  });
  expect([(await respond(500, endless.stream)).status, endless.cancelled]).toEqual([
    "failed",
    true,
  ]);
});

test("the server's advice on retrying wins, and a spend cap is not retried", async () => {
  const capped = {
    type: "error",
    error: {
      ...error("rate_limit_error").error,
      details: { error_code: "enforced_spend_limit_reached" },
    },
  };
  expect((await respond(500, "", { "x-should-retry": "false" })).retryable).toBe(false);
  expect((await respond(400, "", { "x-should-retry": "true" })).retryable).toBe(true);
  expect((await respond(429, JSON.stringify(capped))).retryable).toBe(false);
});

test.each([
  [{ "retry-after": "2" }, 2000],
  [{ "retry-after": "2", "retry-after-ms": "150" }, 150],
  [{ "retry-after": "0" }, 0],
  [{ "retry-after": "Wed, 01 Jan 2020 00:00:00 GMT" }, 0],
  [{ "retry-after": "soon" }, undefined],
  [{}, undefined],
])("the delay of %j is %s", async (headers, delay) => {
  expect((await respond(429, "", headers)).retryAfterMs).toBe(delay);
});

test.each([
  [
    "event: error\ndata: Overloaded\n\n",
    { type: "api_error", message: "Overloaded" },
    ["malformed-error"],
  ],
  [
    'event: error\ndata: {"type":"overloaded_error","message":"Busy"}\n\n',
    error().error,
    ["malformed-error"],
  ],
  [
    'data: {"error":{"message":"Busy","code":503}}\n\n',
    { type: "api_error", message: "Busy" },
    ["malformed-error"],
  ],
  [
    'event: error\ndata: {"type":"error"}\n\n',
    { type: "api_error", message: "" },
    ["schema-mismatch"],
  ],
  [JSON.stringify(error(), null, 1), error().error, []],
])("the odd error %j still fails the reply", async (tail, expected, rules) => {
  const outcome = await fold(sse(start(), tail));
  expect([outcome, rulesOf(outcome)]).toMatchObject([
    { status: "failed", error: expected, retryable: true },
    rules,
  ]);
});

describe("readMessage", () => {
  const body = JSON.stringify(
    message({ content: [{ type: "text", text: "é" }], stop_reason: "end_turn" }),
  );

  test("takes a byte order mark and blank lines", async () => {
    expect(await readMessage(new Response(`\uFEFF\r\n${body}\r\n`))).toMatchObject({
      status: "complete",
      message: JSON.parse(body),
      diagnostics: [],
    });
  });

  test("finds every prefix truncated", async () => {
    for (let length = 0; length < body.length; length++)
      expect((await readMessage(body.slice(0, length))).status).toBe("truncated");
  });

  test.each([
    [JSON.stringify(error()), "failed", []],
    [sse(hello), "invalid", ["not-a-message"]],
    ['{"choices":[]}', "invalid", ["not-a-message"]],
    ["{a}", "invalid", ["malformed-json"]],
    ['{"a":\u001B[31m1', "invalid", ["malformed-json"]],
    [`${body}{`, "invalid", ["malformed-json"]],
    [body.replace('"é"', "7"), "invalid", ["invalid-field"]],
    [Buffer.from(body, "latin1"), "complete", ["invalid-utf8"]],
    [body.replace('"text","text"', '"new","text"'), "complete", ["unknown-block"]],
  ])("judges the body %#", async (given, status, rules) => {
    const outcome = await readMessage(given);
    expect([outcome.status, rulesOf(outcome)]).toEqual([status, rules]);
  });
});

test.each([
  [400, "invalid_request_error", false],
  [429, "rate_limit_error", true],
  [599, "api_error", true],
  [399, "api_error", true],
  ["404", "api_error", true],
])("an error whose body has the code %j is an %s", async (code, type, retryable) => {
  const outcome = await fold(JSON.stringify({ error: { code, message: "No" } }));
  expect([outcome.error.type, outcome.retryable]).toEqual([type, retryable]);
});

test.each([
  [{ type: "invalid_request_error", code: 600 }, false],
  [{ type: "not_an_api_error" }, false],
  [{ type: "api_error_for_good" }, false],
  [{ type: "rate_limit_error", details: { error_code: "too_fast" } }, true],
])("whether %j can be retried is %s", async (sent, retryable) => {
  const outcome = await fold([{ type: "error", error: { message: "No", ...sent } }]);
  expect(outcome.retryable).toBe(retryable);
});

test("a failure has no keys for what the server did not say", async () => {
  expect(await fold([error()])).toStrictEqual({
    status: "failed",
    at: { event: 0 },
    error: error().error,
    retryable: true,
    message: undefined,
    unfinished: [],
    inputs: [],
    unfolded: [],
    diagnostics: [],
  });
});

test("every status from 200 to 299 is a success", async () => {
  expect((await respond(299, sse(hello))).status).toBe("complete");
});

test("an API error that a source throws is a failure, with its status if it has one", () => {
  const endedBy = (thrown) => {
    const folder = new Folder();
    folder.push(start());
    return folder.end(thrown);
  };
  const headers = new Headers({ "retry-after": "2" });
  expect(endedBy({ error: error(), status: 529, headers })).toMatchObject({
    status: "failed",
    httpStatus: 529,
    retryAfterMs: 2000,
  });
  for (const rest of [{}, { status: 529 }, { headers }]) {
    const { status, httpStatus, retryAfterMs } = endedBy({ error: error(), ...rest });
    expect([status, httpStatus, retryAfterMs]).toEqual(["failed", undefined, undefined]);
  }
  expect(endedBy(undefined).cause).toEqual({ kind: "ended" });
});

test("a timeout says which it was", async () => {
  const said = async (options) =>
    (await fold(source([sse(start(), ping)], "hang").stream, options)).diagnostics[0].message;
  expect(await said({ idleTimeout: 5 })).toMatch("no input for longer than idleTimeout");
  expect(await said({ progressTimeout: 5 })).toMatch("only pings for longer than progressTimeout");
});
