import { variationNamed } from "../catalogue.js";
import type { MessageOptions } from "../content/messages.js";
import type { Handler } from "./attempt.js";
import { findingOf, save, type Finding } from "./finding.js";
import { Judge, type JudgeOptions } from "./judge.js";
import { trialFrom } from "./replay.js";
import { formatFindings } from "./report.js";
import { Search } from "./search.js";

export interface FuzzOptions extends MessageOptions, JudgeOptions {
  /** Decides the random mixtures. Default: 1, so that a run can be repeated. */
  seed?: number | undefined;
  /** How many random mixtures follow the fixed streams. Default: 60. */
  runs?: number | undefined;
  /** A finding's `replay` token. Only that stream is then tried. */
  replay?: string | undefined;
  /** A folder in which to save each finding as a `.sse` file. */
  saveTo?: string | undefined;
}

export interface FuzzResult {
  passed: boolean;
  /** One for each distinct cause, those that real traffic shows first. */
  findings: Finding[];
  /** How many streams were tried, not counting those of shrinking. */
  streams: number;
}

const isReal = ({ cause }: Finding): boolean => cause.every((name) => variationNamed(name).real);

/** Looks for streams that break a handler, and shrinks each one. */
export async function fuzz(handler: Handler, options: FuzzOptions = {}): Promise<FuzzResult> {
  const { seed = 1, runs = 60, replay, saveTo } = options;
  if (typeof handler !== "function")
    throw new TypeError("The handler must be a function that takes a Response.");
  const judge = new Judge(handler, options);
  const search = new Search(judge, options);
  if (replay === undefined) {
    await search.tryEachVariation();
    await search.tryMixtures(seed, runs);
    if (search.tried === 0) throw new RangeError("These options leave no stream to try.");
  } else {
    const trial = trialFrom(replay);
    const symptom = await judge.symptomOf(trial);
    search.tried++;
    if (symptom) search.found.push({ variations: [], trial, symptom });
  }
  const findings = search.found
    .map(findingOf)
    .toSorted((a, b) => Number(isReal(b)) - Number(isReal(a)));
  if (saveTo !== undefined && findings.length > 0) await save(findings, saveTo);
  return { passed: findings.length === 0, findings, streams: search.tried };
}

/** Fuzzes a handler, and throws a readable report if any stream breaks it. */
export async function assertHandler(handler: Handler, options?: FuzzOptions): Promise<void> {
  const { passed, findings } = await fuzz(handler, options);
  if (!passed) throw new Error(formatFindings(findings));
}
