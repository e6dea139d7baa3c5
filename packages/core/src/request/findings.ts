import { Diagnostics } from "../support/diagnostics.js";
import type { ErrorRule, WarningRule } from "../rules/catalogue.js";
import type { Path } from "../support/values.js";
import { showPath } from "../support/wording.js";

/** A list whose every message has one form: found this, at that place; expected the other. */
export class Findings extends Diagnostics {
  error(rule: ErrorRule, path: Path, found: string, expected: string): void {
    this.fail(rule, `Found ${found} at ${showPath(path)}; expected ${expected}.`, path);
  }

  warning(rule: WarningRule, path: Path, found: string, expected: string): void {
    this.warn(rule, `Found ${found} at ${showPath(path)}; expected ${expected}.`, path);
  }
}
