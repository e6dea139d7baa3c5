import type { Io, Output } from "./io.js";
import type { Totals } from "./reports/report.js";
import { plural } from "./terminal.js";

const QUIET_AT_FIRST = 500;
const BETWEEN_UPDATES = 100;
const CLEAR_LINE = "\r\u001B[K";

/** One line on a terminal's standard error that shows how far a long check has come. */
export class Progress {
  readonly #stderr: Output;
  readonly #files: number;
  #nextAt = performance.now() + QUIET_AT_FIRST;
  #isShown = false;

  constructor({ stderr }: Io, files: number) {
    this.#stderr = stderr;
    this.#files = files;
  }

  show(file: number, { exchanges, errors }: Totals): void {
    if (!this.#stderr.isTerminal || performance.now() < this.#nextAt) return;
    this.#nextAt = performance.now() + BETWEEN_UPDATES;
    this.#isShown = true;
    this.#stderr.write(
      `${CLEAR_LINE}File ${file} of ${this.#files}: ${plural(exchanges, "exchange")}, ${plural(errors, "error")}`,
    );
  }

  clear(): void {
    if (this.#isShown) this.#stderr.write(CLEAR_LINE);
    this.#isShown = false;
  }

  /** An output that takes the line away before it writes to the terminal. */
  around(output: Output): Output {
    if (!output.isTerminal) return output;
    return {
      isTerminal: true,
      write: (text) => {
        this.clear();
        output.write(text);
      },
    };
  }
}
