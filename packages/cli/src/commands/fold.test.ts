import { expect, test } from "vitest";
import { run } from "../../../../test/support/command.js";
import { calls, end, error, hello, sse, start } from "../../../../test/support/streams.js";

const fold = (...events) => run(["fold", "-"], { stdin: sse(...events) });

test("a large integer is printed as it was written, and a string as a string", async () => {
  const input = '{"n":[9007199254740993],"s":"9007199254740993"}';
  expect((await fold(start(), calls(0, input), end("tool_use"))).stdout).toContain(input);
});

test.each([[[]], [[error()]]])(
  "a reply that breaks after its stop reason has none",
  async (last) => {
    const { code, stdout } = await fold(hello.slice(0, -1), last);
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      { content: [{ text: "Hello" }], stop_reason: null },
    ]);
  },
);

test("a cut call is left out, and named", async () => {
  const { code, stdout, stderr } = await fold(start(), calls(0, '{"id":4'), end("max_tokens"));
  expect([code, JSON.parse(stdout).content]).toEqual([1, []]);
  expect(stderr).toContain('"look" (cut)');
});
