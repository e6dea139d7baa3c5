import type { Io } from "../io.js";
import { colorsFor, inert, plural } from "../terminal.js";
import { describeExchange, formatFinding } from "./finding.js";
import type { Report } from "./report.js";

const CLEAN_EXCHANGES_LISTED = 10;

export function prettyReport({ stdout, env }: Io): Report {
  const colors = colorsFor(stdout, env);
  let path = "";
  let clean = 0;
  return {
    beginFile(name, format) {
      [path, clean] = [name, 0];
      stdout.write(`${colors.bold(inert(path))} ${colors.dim(`(${format})`)}\n`);
    },
    exchange(exchange, number) {
      const { diagnostics } = exchange;
      if (diagnostics.length === 0 && ++clean > CLEAN_EXCHANGES_LISTED) return;
      const hasError = diagnostics.some(({ severity }) => severity === "error");
      const mark = hasError
        ? colors.red("✗")
        : diagnostics.length > 0
          ? colors.yellow("!")
          : colors.green("✓");
      stdout.write(`  ${mark} ${number}. ${inert(describeExchange(exchange))}\n`);
      for (const finding of diagnostics) stdout.write(formatFinding(finding, path, colors));
    },
    endFile() {
      const unlisted = clean - CLEAN_EXCHANGES_LISTED;
      if (unlisted > 0)
        stdout.write(`  ${colors.green("✓")} and ${plural(unlisted, "more exchange")}\n`);
    },
    end({ files, exchanges, errors, warnings }) {
      const found = `${plural(errors, "error")}, ${plural(warnings, "warning")}`;
      stdout.write(`\n${plural(exchanges, "exchange")} in ${plural(files, "file")}: ${found}\n`);
    },
  };
}
