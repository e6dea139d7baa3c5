import type { ProbeResult } from "#testkit";
import type { Io } from "../../io.js";
import { colorsFor, inert } from "../../terminal.js";
import { MARKS, describeResult, describeScenario, linesOf, type ProbeContext } from "./wording.js";

export function probePretty(result: ProbeResult, { stdout, env }: Io, context: ProbeContext): void {
  const colors = colorsFor(stdout, env);
  const paints = {
    pass: colors.green,
    fail: colors.red,
    unsupported: colors.dim,
    skipped: colors.yellow,
  };
  const lines = result.scenarios.flatMap((scenario) => {
    const { verdict, reason, diagnostics } = scenario;
    const details = [
      ...(reason && reason !== result.stopped ? [inert(reason)] : []),
      ...linesOf(diagnostics, context, colors),
    ];
    return [
      `${paints[verdict](MARKS[verdict])} ${describeScenario(scenario)}`,
      ...details.map((line) => `    ${line}`),
    ];
  });

  const failed = result.scenarios.find(({ verdict }) => verdict === "fail");
  const rule = failed?.diagnostics.find(({ severity }) => severity === "error")?.rule;
  const hints = [
    failed && `To run one alone, add: --only ${failed.name}`,
    rule && `For what to do: deltafold explain ${rule}`,
    !context.hasUpstream && "What a gateway loses or hides shows only with --upstream.",
  ].flatMap((hint) => (hint ? colors.dim(hint) : []));
  stdout.write(`${[...lines, "", describeResult(result), ...hints].join("\n")}\n`);
}
