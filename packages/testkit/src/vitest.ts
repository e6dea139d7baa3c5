/** `deltafold/testkit/vitest`: importing it adds the matchers to vitest's `expect`. */
import { expect } from "vitest";
import {
  FoldError,
  compare,
  describeDifference,
  type Level,
  type Outcome,
  type Source,
} from "#core";
import { auditStream } from "#core/inspect";
import { assess, describeBreaks, isEagerCall, type Assessed } from "#core/rules";

interface ValidityOptions {
  /** Refuse warnings too, except those about unknown variants. */
  strict?: boolean;
  /** The body of the request. If it asks for eager streaming, a call's input may be invalid. */
  request?: object;
}

declare module "vitest" {
  interface Matchers {
    /**
     * The stream is complete, has no unfinished call, and has nothing that `deltafold check` calls an
     * error. Await it for a response or any other source that takes time.
     */
    toBeValidStream(options?: ValidityOptions): Promise<void>;
    /** The stream folds to this message, at the given level or a stronger one. Default: `identical`. */
    toFoldTo(expected: object, level?: Level): Promise<void>;
  }
}

interface Verdict {
  pass: boolean;
  message(): string;
  actual?: unknown;
  expected?: unknown;
}

const LEVELS: Level[] = ["identical", "same-content", "same-actions", "different"];
const LINES_SHOWN = 10;

/** What is already in memory is judged at once, so that a forgotten `await` cannot hide a failure. */
function judged(source: unknown, judge: (outcome: Outcome) => Verdict): Verdict | Promise<Verdict> {
  const outcome = auditStream(source as Source);
  return outcome instanceof Promise ? outcome.then(judge) : judge(outcome);
}

function describe({ severity, rule, message, event, line, breaks }: Assessed): string {
  const place = [event !== undefined && `event ${event}`, line !== undefined && `line ${line}`]
    .filter(Boolean)
    .join(", ");
  return `${severity} ${rule}${place && ` (${place})`}: ${message}${breaks ? ` ${describeBreaks(breaks)}` : ""}`;
}

const listed = (heading: string, lines: string[]): string =>
  [heading, ...lines.slice(0, LINES_SHOWN)].join("\n  ");

function refusal(outcome: Outcome, findings: Assessed[]): Verdict {
  const isWhole = outcome.status === "complete" && outcome.unfinished.length === 0;
  const why = isWhole
    ? "It folds to a whole message, but has errors."
    : new FoldError(outcome).message;
  const errorsFirst = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return {
    pass: false,
    message: () => listed(`Expected a valid stream. ${why}`, errorsFirst.map(describe)),
  };
}

function validity(outcome: Outcome, { strict, request }: ValidityOptions): Verdict {
  const { status, unfinished, diagnostics } = outcome;
  const eager = diagnostics.filter((each) => isEagerCall(each, outcome, request));
  const findings = diagnostics.map((each) => assess(each, { strict, eager: eager.includes(each) }));
  const pass =
    status === "complete" &&
    unfinished.every(({ index }) => eager.some(({ path }) => path?.[1] === index)) &&
    findings.every(({ severity }) => severity !== "error");
  return pass
    ? { pass, message: () => "Expected the stream not to be valid, and it is." }
    : refusal(outcome, findings);
}

const matchers = {
  toBeValidStream: (source: unknown, options: ValidityOptions = {}): Verdict | Promise<Verdict> =>
    judged(source, (outcome) => validity(outcome, options)),

  toFoldTo: (
    source: unknown,
    expected: object,
    wanted: Level = "identical",
  ): Verdict | Promise<Verdict> =>
    judged(source, (outcome) => {
      if (outcome.status !== "complete" || outcome.unfinished.length > 0)
        return refusal(outcome, outcome.diagnostics);
      const { level, differences } = compare(expected, outcome.message);
      const pass = LEVELS.indexOf(level) <= LEVELS.indexOf(wanted);
      const lines = differences.map((difference) =>
        describeDifference(difference, ["expected", "the stream"]),
      );
      const heading = `Expected the folded message ${pass ? "not " : ""}to be ${wanted}, and it is ${level}.`;
      return { pass, message: () => listed(heading, lines), actual: outcome.message, expected };
    }),
};

expect.extend(matchers);
