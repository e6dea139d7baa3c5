export type Severity = "error" | "warning";

/** Where a rule comes from: the API's docs, the SSE standard, real traffic, or our own judgement. */
export type Basis = "documented" | "standard" | "observed" | "design";

export interface Entry<S extends Severity = Severity> {
  severity: S;
  basis: Basis;
  /** What it means, and what to do about it. */
  explanation: string;
}

export const error = (basis: Basis, explanation: string): Entry<"error"> => ({
  severity: "error",
  basis,
  explanation,
});

export const warning = (basis: Basis, explanation: string): Entry<"warning"> => ({
  severity: "warning",
  basis,
  explanation,
});
