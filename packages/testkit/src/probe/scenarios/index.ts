import type { Target } from "../exchange.js";
import { basics } from "./basics.js";
import { failures } from "./failures.js";
import { fuzzing } from "./fuzzing.js";
import { replies } from "./replies.js";
import { requests } from "./requests.js";
import type { Scenario } from "./scenario.js";
import { timing } from "./timing.js";

export const scenarios: readonly Scenario[] = [
  ...basics,
  ...replies,
  ...requests,
  ...timing,
  ...failures,
  fuzzing,
];

function applies({ needs, appliesTo }: Scenario, target: Target): boolean {
  const protocol = target.upstream?.protocol.name;
  const hasUpstream = !needs || (protocol !== undefined && [protocol, "upstream"].includes(needs));
  return hasUpstream && (appliesTo?.(target) ?? true);
}

/** The scenarios that are named, or else all that apply. The fuzzer is slow, and runs only if asked for. */
export function select(
  target: Target,
  only: readonly string[] | undefined,
  fuzz: boolean,
): Scenario[] {
  const named = [...(only ?? []), ...(fuzz ? [fuzzing.name] : [])];
  for (const name of named) {
    const scenario = scenarios.find((each) => each.name === name);
    if (!scenario)
      throw new RangeError(
        `There is no scenario named "${name}". To list them, run: deltafold probe --list`,
      );
    if (applies(scenario, target)) continue;
    const upstream =
      scenario.needs === "upstream" ? "an upstream" : `an ${scenario.needs} upstream`;
    throw new RangeError(
      `The scenario "${name}" needs ${upstream}${scenario.appliesTo ? " and a key" : ""}.`,
    );
  }
  return scenarios.filter(
    (scenario) =>
      named.includes(scenario.name) || (!only && scenario !== fuzzing && applies(scenario, target)),
  );
}
