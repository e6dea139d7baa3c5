import type { Report } from "../support/diagnostics.js";
import type { Limits } from "../support/options.js";
import type { ErrorRule } from "../rules/catalogue.js";

const RULES: Record<keyof Limits, [rule: ErrorRule, unit: string]> = {
  eventBytes: ["limit-event-size", "bytes in an event"],
  messageSize: ["limit-message-size", "characters in a message"],
  blocks: ["limit-blocks", "content blocks"],
  depth: ["limit-depth", "levels of JSON"],
};

/** Notes that the input has passed a limit. */
export function refuse(limit: keyof Limits, limits: Limits, report: Report): undefined {
  const [rule, unit] = RULES[limit];
  report.fail(rule, `more than ${limits[limit]} ${unit}`, `at most limits.${limit}`);
  return undefined;
}
