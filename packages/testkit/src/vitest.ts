/** `deltafold/testkit/vitest`: importing it adds the matchers to vitest's `expect`. */
import { expect } from "vitest";
import {
  FoldError,
  Folder,
  compare,
  describeDifference,
  fold,
  type Diagnostic,
  type Level,
  type Outcome,
  type Source,
} from "#core";

declare module "vitest" {
  interface Matchers {
    /**
     * The stream is complete, with no unfinished call. `strict` refuses warnings too. Await it for
     * a response or any other source that takes time.
     */
    toBeValidStream(options?: { strict?: boolean }): Promise<void>;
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
function judged(
  source: unknown,
  strict: boolean | undefined,
  judge: (outcome: Outcome) => Verdict,
): Verdict | Promise<Verdict> {
  const inputs = typeof source === "string" || source instanceof Uint8Array ? [source] : source;
  if (!(Symbol.iterator in Object(inputs))) return fold(source as Source, { strict }).then(judge);
  const folder = new Folder({ strict });
  for (const input of inputs as Iterable<string>) folder.push(input);
  return judge(folder.end());
}

function describe({ severity, rule, message, event, line }: Diagnostic): string {
  const place = [event !== undefined && `event ${event}`, line !== undefined && `line ${line}`]
    .filter(Boolean)
    .join(", ");
  return `${severity} ${rule}${place && ` (${place})`}: ${message}`;
}

const listed = (heading: string, lines: string[]): string =>
  [heading, ...lines.slice(0, LINES_SHOWN)].join("\n  ");

function validity(outcome: Outcome): Verdict {
  if (outcome.status === "complete" && outcome.unfinished.length === 0) {
    return { pass: true, message: () => "Expected the stream not to be valid, and it is." };
  }
  return {
    pass: false,
    message: () =>
      listed(
        `Expected a valid stream. ${new FoldError(outcome).message}`,
        outcome.diagnostics.map(describe),
      ),
  };
}

const matchers = {
  toBeValidStream: (source: unknown, options?: { strict?: boolean }): Verdict | Promise<Verdict> =>
    judged(source, options?.strict, validity),

  toFoldTo: (
    source: unknown,
    expected: object,
    wanted: Level = "identical",
  ): Verdict | Promise<Verdict> =>
    judged(source, false, (outcome) => {
      const valid = validity(outcome);
      if (!valid.pass) return valid;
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
