import type { Capture, Finding } from "#capture";
import type { Io } from "../io.js";
import { colorsFor, inert, plural } from "../terminal.js";
import { formatFinding } from "./finding.js";
import type { Report } from "./report.js";
import { describeExchange, describeOtherForm, describeTotals, verdictOf } from "./wording.js";

const CLEAN_EXCHANGES_LISTED = 10;

export function prettyReport({ stdout, env }: Io): Report {
  const colors = colorsFor(stdout, env);
  const marks = { error: colors.red("✗"), warning: colors.yellow("!"), ok: colors.green("✓") };
  let file: { path: string; capture: Capture; clean: number };
  const print = (...lines: string[]): void =>
    stdout.write(lines.map((line) => `${line}\n`).join(""));
  const linesOf = (findings: Finding[]): string[] =>
    findings
      .flatMap((finding) => formatFinding(finding, file.path, colors))
      .map((line) => `    ${line}`);

  return {
    beginFile(path, capture) {
      file = { path, capture, clean: 0 };
      print(`${colors.bold(inert(path))} ${colors.dim(`(${capture.format})`)}`);
    },
    exchange(exchange, number) {
      const { diagnostics, otherForm, reply } = exchange;
      const isClean = diagnostics.length === 0;
      // Standard input may be watched as it arrives, so each of its exchanges gets a line.
      if (isClean && !otherForm && file.path !== "-" && ++file.clean > CLEAN_EXCHANGES_LISTED)
        return;
      const mark =
        isClean && reply?.outcome.status === "aborted"
          ? colors.dim("-")
          : marks[verdictOf(diagnostics)];
      print(
        `  ${mark} ${number}. ${inert(describeExchange(exchange, file.capture))}`,
        ...linesOf(diagnostics),
      );
      if (otherForm) print(`    ${describeOtherForm(otherForm)}`);
    },
    endFile(findings) {
      const unlisted = file.clean - CLEAN_EXCHANGES_LISTED;
      if (unlisted > 0) print(`  ${marks.ok} and ${plural(unlisted, "more exchange")}`);
      if (findings.length > 0)
        print(`  ${marks[verdictOf(findings)]} the file`, ...linesOf(findings));
    },
    end(totals) {
      print(
        "",
        describeTotals(totals),
        ...totals.rules.map(({ rule, severity, count }) => `  ${marks[severity]} ${count} ${rule}`),
      );
      const [first] = totals.rules;
      if (first) print(colors.dim(`For what to do: deltafold explain ${first.rule}`));
    },
  };
}
