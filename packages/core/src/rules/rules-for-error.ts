import { rules, type Rule } from "./catalogue.js";

/** In letters and digits: the longest value that a `…` in an error's text can stand for. */
const LONGEST_VARIABLE = 100;

/**
 * Only the letters and digits. On its way to a user a message is quoted, escaped several times
 * over, coloured, and wrapped in the middle of words, and none of that must matter.
 */
const skeletonOf = (text: string): string =>
  text
    // oxlint-disable-next-line no-control-regex
    .replaceAll(/\\(?:[nrt]|u[\da-f]{4}|x[\da-f]{2})|&#?\w{2,5};|\x1b\[[\d;]*m/gi, "")
    .toLowerCase()
    .replaceAll(/[^a-z\d]+/g, "");

interface Match {
  rule: Rule;
  start: number;
  end: number;
  /** How much of it is fixed text. */
  weight: number;
}

function matchesOf(rule: Rule, known: string, skeleton: string): Match[] {
  const parts = known.split("…").map(skeletonOf);
  const pattern = new RegExp(parts.join(`.{0,${LONGEST_VARIABLE}}?`), "g");
  const weight = parts.join("").length;
  return Array.from(skeleton.matchAll(pattern), ({ index: start, 0: { length } }) => ({
    rule,
    start,
    end: start + length,
    weight,
  }));
}

/**
 * The rules behind an error: the API's message, or any text in which a client or gateway quotes it.
 * There are several if the text holds several errors, or if one message has several causes.
 */
export function rulesForError(text: string): Rule[] {
  const skeleton = skeletonOf(text);
  const matches = rules.flatMap((rule) =>
    rule.errorTexts.flatMap((known) => matchesOf(rule, known, skeleton)),
  );
  // Where two texts overlap, the longer says more: "Field required" is also in longer ones.
  const heaviest = new Uint8Array(skeleton.length);
  for (const { start, end, weight } of matches.toSorted((a, b) => a.weight - b.weight))
    heaviest.fill(weight, start, end);
  const kept = matches.filter(({ start, end, weight }) =>
    heaviest.subarray(start, end).every((other) => other === weight),
  );
  return [...new Set(kept.toSorted((a, b) => a.start - b.start).map(({ rule }) => rule))];
}
