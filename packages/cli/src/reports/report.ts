import type { Exchange } from "#capture";

export interface Totals {
  files: number;
  exchanges: number;
  errors: number;
  warnings: number;
}

/** A report is written as the check goes, so that no capture is too large for it. */
export interface Report {
  beginFile(path: string, format: string): void;
  /** `number` counts a file's exchanges from 1. */
  exchange(exchange: Exchange, number: number): void;
  endFile(): void;
  end(totals: Totals): void;
}
