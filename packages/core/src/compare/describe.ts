import { digitsAt, toJson } from "../support/digits.js";
import { showPath } from "../support/wording.js";
import type { Difference } from "./compare.js";

const LONGEST = 160;
const LEAD = 20;

/** Characters that cannot be seen, or that a terminal would obey. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/**
 * Describes a difference in one line, with the given names for the two sides. Long strings are shown
 * from the first character that differs.
 */
export function describeDifference(
  difference: Difference,
  [nameOfA, nameOfB]: readonly string[] = ["a", "b"],
): string {
  const { path, a, b } = difference;
  let from = 0;
  if (typeof a === "string" && typeof b === "string" && Math.max(a.length, b.length) > LONGEST) {
    while (from < a.length && a[from] === b[from]) from++;
    from = Math.max(0, from - LEAD);
  }
  const line = `${showPath(path)}: ${nameOfA} has ${shown(difference, "a", from)}, ${nameOfB} has ${shown(difference, "b", from)}`;
  return line.replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
}

function shown(difference: Difference, side: "a" | "b", from: number): string {
  const value = difference[side];
  if (value === undefined) return "nothing";
  const json =
    digitsAt(difference, side)?.slice(from) ??
    toJson(typeof value === "string" ? value.slice(from, from + LONGEST) : value) ??
    `a ${typeof value}`;
  return `${from > 0 ? "…" : ""}${json.slice(0, LONGEST)}${json.length > LONGEST ? "…" : ""}`;
}
