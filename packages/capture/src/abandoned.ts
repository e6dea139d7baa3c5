/** A reply that its reader walked away from is cut short through no fault of the server's. */
import type { Diagnostic } from "#core";
import type { Found } from "./found.js";

const OF_A_CUT = ["truncated", "event-cut", "missing-final-blank-line", "not-an-api-error"];

const isNotOfCut = ({ rule }: Diagnostic): boolean => !OF_A_CUT.includes(rule);

/** The exchange with only the faults of the part that arrived, and `aborted` in place of `truncated`. */
export function abandoned(found: Found): Found {
  const { reply } = found;
  const findings = found.findings.filter(isNotOfCut);
  if (reply?.outcome.status !== "truncated") return { ...found, findings };

  const { cause: _cause, diagnostics, ...contents } = reply.outcome;
  const outcome = {
    ...contents,
    status: "aborted" as const,
    reason: undefined,
    diagnostics: diagnostics.filter(isNotOfCut),
  };
  return { ...found, findings, reply: { ...reply, outcome } };
}

/** What Chromium puts in the `_error` of a HAR's response when the page has cancelled the request. */
export const CANCELLED = "net::ERR_ABORTED";
