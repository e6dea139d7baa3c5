import type { ProbeResult } from "#testkit";
import type { Io } from "../../io.js";
import { inertJson } from "../../terminal.js";

/** The result, with only the names of the exchanges. */
export function probeJson(result: ProbeResult, { stdout }: Io): void {
  const scenarios = result.scenarios.map((scenario) => ({
    ...scenario,
    exchanges: scenario.exchanges.map(({ name }) => name),
  }));
  stdout.write(`${inertJson({ ...result, scenarios }, 2)}\n`);
}
