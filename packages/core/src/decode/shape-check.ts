import type { Report } from "../support/diagnostics.js";
import type { WarningRule } from "../rules/catalogue.js";
import type { Path } from "../support/values.js";
import { show, showPath } from "../support/wording.js";
import { check, type Guard } from "./guard.js";

/** Notes each way in which an event or a message departs from its schema. Gives whether it has its type. */
export function checkShape(guard: Guard, value: unknown, report: Report): boolean {
  let hasItsType = true;
  check(guard, value, ({ kind, path, expected, found }) => {
    const what = `${show(found)} at ${showPath(path)}`;
    hasItsType &&= kind !== "wrong";
    if (kind === "wrong") report.fail("invalid-field", what, expected, path);
    else if (kind === "drift") report.warn("schema-mismatch", what, expected, path);
    else report.warn(ruleForUnknown(path), what, expected, path);
  });
  return hasItsType;
}

function ruleForUnknown(path: Path): WarningRule {
  const place = path.join(".");
  if (place === "type") return "unknown-event";
  if (place === "delta.type") return "unknown-delta";
  return /^(content_block|(message\.)?content\.\d+)\.type$/.test(place)
    ? "unknown-block"
    : "unknown-variant";
}
