/** The conformance cases against the built core, with web standards alone. */
import {
  FoldStream,
  compare,
  fold,
  follow,
  type FoldError,
  type Outcome,
  type Update,
} from "../../packages/core/dist/index.js";

export interface Case {
  name: string;
  bytes: number[];
  expected: {
    status: string[];
    warns: boolean | null;
    event: number | null;
    message: unknown;
    unfinished: unknown;
    mustContain?: string;
  };
}

export interface Verdict {
  passed: number;
  failures: string[];
  canEvaluate: boolean;
}

function streamOf(
  bytes: number[],
  size: number,
  then: "close" | "fail" | "hang" = "close",
): ReadableStream<Uint8Array> {
  let at = 0;
  return new ReadableStream(
    {
      pull(controller) {
        if (at < bytes.length) controller.enqueue(Uint8Array.from(bytes.slice(at, (at += size))));
        else if (then === "close") controller.close();
        else if (then === "fail") controller.error(new Error("reset"));
      },
    },
    { highWaterMark: 0 },
  );
}

async function lastOutcome(updates: AsyncIterable<Update>): Promise<Outcome | undefined> {
  let outcome;
  try {
    for await (const update of updates) outcome = update.outcome;
    return outcome;
  } catch (error) {
    return (error as FoldError).outcome;
  }
}

const isSame = (a: unknown, b: unknown): boolean => compare(a, b).level === "identical";

function meets(outcome: Outcome, expected: Case["expected"]): boolean {
  const warns = outcome.diagnostics.some(({ severity }) => severity === "warning");
  return (
    expected.status.includes(outcome.status) &&
    warns === (expected.warns ?? warns) &&
    outcome.at?.event === (expected.event ?? outcome.at?.event) &&
    isSame(
      outcome.unfinished.map(({ index, raw }) => ({ index, raw })),
      expected.unfinished,
    ) &&
    (expected.mustContain
      ? JSON.stringify(outcome.message).includes(expected.mustContain)
      : isSame(outcome.message, expected.message))
  );
}

function canEvaluate(): boolean {
  try {
    // oxlint-disable-next-line no-implied-eval -- it asks whether this is forbidden
    return Boolean(new Function(""));
  } catch {
    return false;
  }
}

export async function runSuite(cases: Case[]): Promise<Verdict> {
  const checks: [string, boolean][] = [];
  for (const { name, bytes, expected } of cases) {
    const whole = await fold(new Response(Uint8Array.from(bytes)));
    const agrees = (other: Outcome | undefined): boolean =>
      isSame([other?.status, other?.message], [whole.status, whole.message]);
    checks.push(
      [`${name}, whole`, meets(whole, expected)],
      [`${name}, a byte at a time`, isSame(await fold(streamOf(bytes, 1)), whole)],
      [
        `${name}, piped`,
        agrees(await lastOutcome(streamOf(bytes, 50).pipeThrough(new FoldStream()))),
      ],
      [`${name}, followed`, agrees(await lastOutcome(follow(streamOf(bytes, 50))))],
    );
  }

  const cut = cases.find(({ name }) => name === "cut-mid-tool-json")!;
  for (const then of ["fail", "hang"] as const) {
    const piped = await lastOutcome(
      streamOf(cut.bytes, 50, then).pipeThrough(new FoldStream({ idleTimeout: 100 })),
    );
    const folded = await fold(streamOf(cut.bytes, 50, then), { idleTimeout: 100 });
    checks.push([
      `a source that will ${then}`,
      piped !== undefined && meets(piped, cut.expected) && meets(folded, cut.expected),
    ]);
  }
  const failures = checks.filter(([, passed]) => !passed).map(([name]) => name);
  return { passed: checks.length - failures.length, failures, canEvaluate: canEvaluate() };
}
