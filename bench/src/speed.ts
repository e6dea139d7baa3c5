import { contenders } from "./contenders.js";
import { inChild, median, printTable } from "./measure.js";
import { workloads } from "./workloads.js";

const ROUNDS = 3;
const names = Object.keys(contenders);

export function speed(): void {
  for (const workload of Object.keys(workloads)) {
    // Each round runs every contender, so that a busy spell on the machine hits them alike.
    const rounds = Array.from({ length: ROUNDS }, () =>
      names.map((name) =>
        inChild<{ cpu: number; peak: number }>("speed-child.js", [workload, name]),
      ),
    );
    const rows = names.map((name, n) => [
      name,
      median(rounds.map((round) => round[n]!.cpu)).toFixed(1),
      median(rounds.map((round) => round[n]!.cpu / round[0]!.cpu)).toFixed(2),
      median(rounds.map((round) => round[n]!.peak)).toFixed(0),
    ]);
    printTable([workload, "CPU ms", "Times fold's", "Peak MB"], rows);
  }
}
