import { expect, test } from "vitest";
import { endingBy } from "./ending.js";

class APIUserAbortError extends Error {}
const timeout = new DOMException("Late", "TimeoutError");

test("a signal that has fired decides, whatever was thrown", () => {
  expect(endingBy(new Error("reset"), AbortSignal.abort(7))).toEqual({ kind: "aborted", error: 7 });
});

test("the abort of an earlier fold keeps its reason", () => {
  const outcome = { status: "aborted", reason: 7 };
  expect(endingBy({ outcome })).toEqual({ kind: "aborted", error: 7 });
});

test.each([
  ["the SDK's class", new APIUserAbortError(), "aborted", "aborted"],
  ["a string", "left", "aborted", "aborted"],
  ["an object with no prototype", Object.create(null), "transport", "aborted"],
  ["a timeout", timeout, "transport", "aborted"],
  ["another error", new TypeError("terminated"), "transport", "transport"],
])("%s, from any source and from a fetched body", (_name, error, ofAny, ofFetched) => {
  expect([endingBy(error), endingBy(error, null, true)]).toStrictEqual([
    { kind: ofAny, error },
    { kind: ofFetched, error },
  ]);
});

test("an error status that was thrown gives the server's error, or else its own message", () => {
  const thrown = { status: 502, headers: new Headers(), message: "Bad gateway" };
  expect(endingBy({ ...thrown, error: { type: "error" } }).last).toEqual({ type: "error" });
  expect(endingBy(thrown).last).toEqual({ error: { message: "Bad gateway" } });
});
