import type { Report } from "../support/diagnostics.js";
import type { Limits } from "../support/options.js";
import type { ErrorRule } from "../rules/catalogue.js";

const WORDING: Record<keyof Limits, [rule: ErrorRule, found: string, unit: string]> = {
  eventBytes: ["limit-event-size", "an event larger", "bytes"],
  messageSize: ["limit-message-size", "a message larger", "characters"],
  blocks: ["limit-blocks", "more content", "blocks"],
  depth: ["limit-depth", "JSON nested deeper", "levels"],
};

/** Notes that the input has passed a limit. */
export function refuse(limit: keyof Limits, limits: Limits, report: Report): undefined {
  const [rule, found, unit] = WORDING[limit];
  report.fail(rule, `Found ${found} than the limit of ${limits[limit]} ${unit} (limits.${limit}).`);
  return undefined;
}
