import { openCapture } from "#capture";
import type { ProbeExchange, ProbeResult, ScenarioResult } from "#testkit";
import type { Io } from "../../io.js";
import { exchangeDetails } from "../html/exchange.js";
import { card, page, ruleTable } from "../html/page.js";
import { markup, type Markup } from "../markup.js";
import type { Totals } from "../report.js";
import { describeExchange, verdictOf } from "../wording.js";
import { MARKS, describeResult, describeScenario, placed, type ProbeContext } from "./wording.js";

/** An exchange as `check` shows it, with the probe's diagnostics in place of its own. */
async function exchangeCard(
  { name, har }: ProbeExchange,
  scenario: ScenarioResult,
  context: ProbeContext,
): Promise<Markup | undefined> {
  const own = scenario.diagnostics
    .filter(({ exchange }) => exchange === name)
    .map((each) => placed(each, context));
  const diagnostics = own.map(([diagnostic]) => diagnostic);
  const whom = new Set(diagnostics.map((each) => !("breaks" in each) && each.whom));
  const capture = await openCapture(har, { keepEvents: true });
  for await (const exchange of capture.exchanges) {
    const verdict = verdictOf(diagnostics);
    return card(verdict, `${name}: ${describeExchange(exchange, capture)}`, verdict !== "ok", [
      ...[...whom].flatMap((words) => (words ? markup`<p>${words}</p>` : [])),
      exchangeDetails({ ...exchange, diagnostics }, own[0]?.[1] ?? name, capture),
    ]);
  }
  return undefined;
}

function rulesOf({ scenarios }: ProbeResult): Totals["rules"] {
  const rules = new Map<string, Totals["rules"][number]>();
  for (const { rule, severity } of scenarios.flatMap(({ diagnostics }) => diagnostics))
    rules.set(rule, { rule, severity, count: (rules.get(rule)?.count ?? 0) + 1 });
  return [...rules.values()].sort(
    (a, b) => a.severity.localeCompare(b.severity) || b.count - a.count,
  );
}

export async function probeHtml(
  result: ProbeResult,
  { stdout }: Io,
  context: ProbeContext,
): Promise<void> {
  const sections: Markup[] = [];
  for (const scenario of result.scenarios) {
    const { verdict, reason, exchanges } = scenario;
    const tone = { pass: "ok", fail: "error", unsupported: "warning", skipped: "warning" }[verdict];
    const cards = await Promise.all(exchanges.map((each) => exchangeCard(each, scenario, context)));
    sections.push(
      markup`<h2 class="${tone}"><span class="tone">${MARKS[verdict]}</span> ${describeScenario(scenario)}</h2>\n${reason && markup`<p class="faint">${reason}</p>\n`}${cards}`,
    );
  }
  const rules = rulesOf(result);
  stdout.write(
    page("deltafold probe", describeResult(result), [
      rules.length > 0 && ruleTable(rules),
      sections,
    ]),
  );
}
