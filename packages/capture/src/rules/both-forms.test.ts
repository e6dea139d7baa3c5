import { expect, test } from "vitest";
import { checked, har, request, tool, whole } from "../../../../test/support/captures.js";
import { calls, end, error, hello, sse, start } from "../../../../test/support/streams.js";

test.each([
  [
    "unfinished",
    sse(start(), calls(0, '{"id":4'), end("max_tokens")),
    whole([], { stop_reason: "max_tokens" }),
  ],
  ["status", sse(hello.slice(0, -1), error()), whole()],
])("two forms of one reply that differ only in %s are not identical", async (field, ...replies) => {
  const asked = request({ tools: [tool()] });
  const { diagnostics } = await checked(
    har(...replies.map((reply) => ({ request: asked, reply }))),
  );
  expect(diagnostics.find(({ rule }) => rule === "forms-differ").path[0]).toBe(field);
});
