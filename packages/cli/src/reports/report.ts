import type { Capture, Exchange, Finding } from "#capture";

export interface Totals {
  files: number;
  exchanges: number;
  errors: number;
  warnings: number;
  /** Files in a folder that are not captures. */
  skippedFiles: number;
  /** The paths of those that mention the API, and so may hold traffic that was not found. */
  skippedMentions: string[];
  /** Exchanges with other APIs. */
  skippedExchanges: number;
  /** Files of which the report shows something masked. */
  maskedFiles: number;
  /** The user stopped the check before its input had ended. */
  interrupted?: true;
  /** The findings of each rule and severity, errors first, and then the commonest. */
  rules: { rule: string; severity: Finding["severity"]; count: number }[];
}

/** A report is given its parts as the check goes, so that it need not hold a large capture. */
export interface Report {
  beginFile(path: string, capture: Capture): void;
  /** `number` counts a file's exchanges from 1. */
  exchange(exchange: Exchange, number: number): void;
  /** `findings` are about the file itself. `isMasked` is about all that was shown of it. */
  endFile(findings: Finding[], isMasked: boolean): void;
  /** `problems` say what could not be checked. The command prints them to standard error too. */
  end(totals: Totals, problems?: string[]): void;
}
