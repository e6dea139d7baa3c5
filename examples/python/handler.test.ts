import { expect, test } from "vitest";
import { python, run } from "../../test/support/command.js";

test.skipIf(!python)("the Python handler passes the fuzzer", async () => {
  const result = await run(["fuzz", "--", python, "examples/python/handler.py"]);
  expect(result).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^The handler passed \d{3} streams/),
  });
});
