import { expect, test } from "vitest";
import { MISTAKES, probeMistake } from "../../../../test/support/planted-gateways.js";

test.each(Object.keys(MISTAKES))("a gateway that %s is caught", async (name) => {
  const rule = MISTAKES[name][2];
  const { verdict, diagnostics } = await probeMistake(name);
  expect(diagnostics).toContainEqual(expect.objectContaining({ rule, whom: expect.any(String) }));
  expect(verdict).toBe(rule === "feature-dropped" ? "unsupported" : "fail");
});
