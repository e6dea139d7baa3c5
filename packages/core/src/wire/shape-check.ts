import type { Journal } from "../journal.js";
import type { WarningRule } from "../rules/catalogue.js";
import type { Path } from "../support/values.js";
import { show, showPath } from "../support/wording.js";
import { check, type Guard } from "./guard.js";

/** Notes each way in which an event or a message departs from its schema. */
export function checkShape(guard: Guard, value: unknown, journal: Journal): void {
  check(guard, value, ({ kind, path, expected, found }) => {
    const finding = `Found ${show(found)} at ${showPath(path)}; expected ${expected}.`;
    if (kind === "essential") journal.fail("invalid-field", finding, path);
    else journal.warn(kind === "drift" ? "schema-mismatch" : ruleForUnknown(path), finding, path);
  });
}

function ruleForUnknown(path: Path): WarningRule {
  const place = path.join(".");
  if (place === "type") return "unknown-event";
  if (place === "delta.type") return "unknown-delta";
  return /^(content_block|(message\.)?content\.\d+)\.type$/.test(place)
    ? "unknown-block"
    : "unknown-variant";
}
