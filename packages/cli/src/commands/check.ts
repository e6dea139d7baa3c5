import { open, whyUnreadable } from "../inputs.js";
import { EXIT, type ExitCode, type Io } from "../io.js";
import { jsonReport } from "../reports/json.js";
import { prettyReport } from "../reports/pretty.js";
import type { Report, Totals } from "../reports/report.js";
import { complain } from "../terminal.js";

export const REPORTS = { pretty: prettyReport, json: jsonReport };

export interface CheckOptions {
  format: keyof typeof REPORTS;
}

export async function check(paths: string[], options: CheckOptions, io: Io): Promise<ExitCode> {
  const report = REPORTS[options.format](io);
  const totals: Totals = { files: 0, exchanges: 0, errors: 0, warnings: 0 };
  let unreadable = false;
  for (const path of paths) {
    try {
      await checkFile(path, report, totals, io);
    } catch (error) {
      complain(io, `cannot read ${path}: ${whyUnreadable(error)}`);
      unreadable = true;
    }
  }
  report.end(totals);
  if (unreadable) return EXIT.unusable;
  return totals.errors > 0 ? EXIT.faulty : EXIT.ok;
}

async function checkFile(path: string, report: Report, totals: Totals, io: Io): Promise<void> {
  const capture = await open(path, io);
  report.beginFile(path, capture.format);
  totals.files++;
  try {
    let number = 0;
    for await (const exchange of capture.exchanges) {
      totals.exchanges++;
      for (const { severity } of exchange.diagnostics) totals[`${severity}s`]++;
      report.exchange(exchange, ++number);
    }
  } finally {
    report.endFile();
  }
}
