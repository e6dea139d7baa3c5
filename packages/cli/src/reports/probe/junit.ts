import picocolors from "picocolors";
import type { ProbeResult, ScenarioResult } from "#testkit";
import type { Io } from "../../io.js";
import { markup, type Markup } from "../markup.js";
import { countOf, linesOf, type ProbeContext } from "./wording.js";

const PLAIN = picocolors.createColors(false);

function testCase(
  { name, verdict, reason, diagnostics }: ScenarioResult,
  context: ProbeContext,
): Markup {
  const [errors, warnings] = ["error", "warning"].map((severity) =>
    linesOf(
      diagnostics.filter((each) => each.severity === severity),
      context,
      PLAIN,
    ).join("\n"),
  );
  const error = diagnostics.find(({ severity }) => severity === "error");
  const parts = [
    error && markup`<failure type="${error.rule}" message="${error.message}">${errors}</failure>`,
    reason && markup`<skipped message="${verdict}: ${reason}"/>`,
    warnings && markup`<system-out>${warnings}</system-out>`,
  ];
  return markup`    <testcase classname="probe" name="${name}">${parts}</testcase>\n`;
}

/** A case for each scenario. One that is unsupported counts as skipped. */
export function probeJunit(result: ProbeResult, { stdout }: Io, context: ProbeContext): void {
  const cases = result.scenarios.map((scenario) => testCase(scenario, context));
  const counts = markup`tests="${cases.length}" failures="${countOf(result, "fail")}"`;
  const skipped = countOf(result, "unsupported") + countOf(result, "skipped");
  stdout.write(
    markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="deltafold" ${counts}>
  <testsuite name="probe" ${counts} errors="0" skipped="${skipped}">
${cases}  </testsuite>
</testsuites>
`.text,
  );
}
