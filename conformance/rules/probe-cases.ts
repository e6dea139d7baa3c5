import { MISTAKES, probeMistake } from "../../test/support/planted-gateways.js";
import { rules } from "#core/rules";

const { group } = rules.find(({ id }) => id === "no-reply");

/** For each of the probe's rules, the first planted mistake that breaks it, and the same gateway without it. */
export const probeCases = Object.fromEntries(
  rules
    .filter((rule) => rule.group === group)
    .map(({ id }) => {
      const name = Object.keys(MISTAKES).find((each) => MISTAKES[each][2] === id);
      return [id, [() => probeMistake(name), () => probeMistake(name, { isPlanted: false })]];
    }),
);
