import { expect, test } from "vitest";
import { Tally } from "./tally.js";

test("a rule's errors are counted apart from its warnings, and come first", () => {
  const tally = new Tally({});
  const rule = "usage-missing";
  tally.count(["warning", "error", "warning"].map((severity) => ({ rule, severity, message: "" })));
  expect(tally.sorted().rules).toEqual([
    { rule, severity: "error", count: 1 },
    { rule, severity: "warning", count: 2 },
  ]);
});
