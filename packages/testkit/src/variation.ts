import type { RuleId } from "#core";

export type Layer =
  | "content"
  | "schedule"
  | "framing"
  | "chunking"
  | "failure"
  | "quirk"
  | "violation";

/** One named way in which a stream can differ from the plainest. */
export interface Variation {
  name: string;
  layer: Layer;
  description: string;
  /** Recorded traffic or bug reports show it. Findings that involve only such come first. */
  real?: true;
  /** Only the beta API has it. */
  beta?: true;
  /** The rule that a quirk or a violation must provoke. */
  rule?: string;
  /** Variations of one family that fail in one way count as one cause. */
  family?: string;
}

/** A variation as it is written down, before its list gives it a layer. */
export type Entry<Extra> = Omit<Variation, "layer" | "rule"> & { rule?: RuleId } & Extra;

export function inLayer<Extra>(layer: Layer, entries: Entry<Extra>[]): (Variation & Extra)[] {
  return entries.map((entry) => ({ ...entry, layer }));
}

/** Named variations, and the numbers that decide where they apply. Plain data, so it shrinks. */
export interface Plan {
  variations: string[];
  /** With none, each variation applies wherever it can. */
  choices: number[];
}

/** Gives a whole number below `bound`. Zero always means: apply the variation here. */
export type Choose = (bound: number) => number;

export function chooser(choices: readonly number[]): Choose {
  let turn = 0;
  return (bound) => (choices[turn++ % choices.length] ?? 0) % bound;
}

/** Applies the chosen variations in the order of their list, each with the choices afresh. */
export function applyAll<Subject>(
  list: { name: string; apply(subject: Subject, choose: Choose): Subject }[],
  plan: Plan,
  subject: Subject,
): Subject {
  return list
    .filter(({ name }) => plan.variations.includes(name))
    .reduce((current, variation) => variation.apply(current, chooser(plan.choices)), subject);
}
