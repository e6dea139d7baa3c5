/** What the probe's reports share. */
import { join } from "node:path";
import type { ProbeDiagnostic, ProbeResult, ScenarioResult } from "#testkit";
import { inert, plural, type Colors } from "../../terminal.js";
import { formatFinding } from "../finding.js";

export interface ProbeContext {
  /** The folder that holds the exchanges, if they were saved. */
  savedIn: string | undefined;
  hasUpstream: boolean;
}

export const MARKS = { pass: "✓", fail: "✗", unsupported: "-", skipped: "?" };

export const countOf = ({ scenarios }: ProbeResult, verdict: ScenarioResult["verdict"]): number =>
  scenarios.filter((scenario) => scenario.verdict === verdict).length;

export function describeResult(result: ProbeResult): string {
  const words = { pass: "passed", fail: "failed", unsupported: "unsupported", skipped: "skipped" };
  const counts = (Object.keys(words) as (keyof typeof words)[])
    .filter((verdict) => countOf(result, verdict) > 0)
    .map((verdict) => `${countOf(result, verdict)} ${words[verdict]}`);
  return `${plural(result.scenarios.length, "scenario")}: ${counts.join(", ")}.`;
}

export const describeScenario = ({ name, description, verdict }: ScenarioResult): string =>
  `${name}: ${description}${verdict === "unsupported" || verdict === "skipped" ? ` (${verdict})` : ""}`;

/** A diagnostic with its place: a line of the saved file, or else just the exchange's name. */
export function placed(
  { line, exchange = "", ...diagnostic }: ProbeDiagnostic,
  { savedIn }: ProbeContext,
): [ProbeDiagnostic, place: string] {
  if (savedIn === undefined) return [diagnostic, exchange];
  return [{ ...diagnostic, ...(line !== undefined && { line }) }, join(savedIn, `${exchange}.har`)];
}

/** Where both forms show the same, it is said once. */
export function linesOf(
  diagnostics: ProbeDiagnostic[],
  context: ProbeContext,
  colors: Colors,
): string[] {
  const same = new Map<string, ProbeDiagnostic[]>();
  for (const each of diagnostics) same.set(each.message, [...(same.get(each.message) ?? []), each]);
  return [...same.values()].flatMap(([first, ...others]) => {
    const [heading, ...rest] = formatFinding(...placed(first!, context), colors);
    const also = others.map(({ exchange }) => colors.dim(`, and ${exchange}`)).join("");
    // `formatFinding` has named the clients that were measured.
    const whom = first!.whom && !("breaks" in first!) ? [`  ${inert(first!.whom)}`] : [];
    return [heading + also, ...rest, ...whom];
  });
}
