import { expect, test } from "vitest";
import { python, run } from "../../test/support/command.js";

test.skipIf(!python)("the Python handler passes the fuzzer", async () => {
  // It starts once for each stream, and `-S` spares it the search for site packages.
  const result = await run(["fuzz", "--", python, "-S", "examples/python/handler.py"]);
  expect(result).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^The handler passed \d{3} streams/),
  });
});
