/** Every contender on every workload, each in a process of its own. */
import { contenders } from "./contenders.js";
import { inChild, median, printTable } from "./measure.js";
import { workloads } from "./workloads.js";

interface Result {
  cpu: number;
  peak: number;
  wrong: number;
}

const ROUNDS = Number(process.env.ROUNDS ?? 5);

export function speed(): void {
  const names = Object.keys(contenders);
  const times: string[][] = [];
  const peaks: string[][] = [];
  for (const workload of Object.keys(workloads)) {
    // Each round runs every contender, so that a busy spell on the machine hits them alike.
    const rounds = Array.from({ length: ROUNDS }, () =>
      names.map((name) => inChild<Result>("speed-child.js", [workload, name])),
    );
    const across = (figure: (result: Result, ofFold: Result) => number): number[] =>
      names.map((_, n) => median(rounds.map((round) => figure(round[n]!, round[0]!))));

    const wrong = across((result) => result.wrong);
    if (wrong.slice(0, names.indexOf("official SDK")).some(Boolean))
      throw new Error(`deltafold got a wrong result on: ${workload}`);
    const ratios = across((result, ofFold) => result.cpu / ofFold.cpu).map(
      (ratio, n) => `${ratio.toFixed(1)}${wrong[n] ? ` (${wrong[n]} wrong)` : ""}`,
    );
    times.push([
      workload,
      `${across((result) => result.cpu)[0]!.toFixed(1)} ms`,
      ...ratios.slice(1),
    ]);
    peaks.push([workload, ...across((result) => result.peak).map((peak) => peak.toFixed(0))]);
  }
  printTable(["CPU time, as a multiple of fold's", ...names], times);
  printTable(["Peak memory in MB", ...names], peaks);
}
