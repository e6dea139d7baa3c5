import { expect, test } from "vitest";
import { isCall } from "./is-call.js";

test.each([
  [{ type: "tool_use" }, true],
  [{ type: "mcp_tool_use" }, true],
  [{ type: "container_upload", input: {} }, false],
  [{ type: "sketch", input: {} }, true],
  [{ type: "sketch", input: "pen" }, false],
  [{ type: "sketch_tool_use" }, false],
])("that %j is a call is %s", (block, expected) => {
  expect(isCall(block)).toBe(expected);
});
