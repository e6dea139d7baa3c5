import type { Io } from "../io.js";
import { inertJson } from "../terminal.js";
import { idOf } from "./finding.js";
import type { Report } from "./report.js";

/** One JSON document, with an exchange on each line. */
export function jsonReport({ stdout }: Io): Report {
  let files = 0;
  stdout.write('{"files":[');
  return {
    beginFile(path, format) {
      stdout.write(
        `${files++ > 0 ? "," : ""}\n{"path":${inertJson(path)},"format":${inertJson(format)},"exchanges":[`,
      );
    },
    exchange(exchange, number) {
      const { reply, diagnostics } = exchange;
      const entry = { id: idOf(exchange), status: reply?.outcome.status, diagnostics };
      stdout.write(`${number > 1 ? "," : ""}\n${inertJson(entry)}`);
    },
    endFile() {
      stdout.write('\n],"diagnostics":[]}');
    },
    end(totals) {
      stdout.write(`\n],"totals":${inertJson(totals)}}\n`);
    },
  };
}
