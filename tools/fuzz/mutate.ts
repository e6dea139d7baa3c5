/** Seeded damage to valid inputs: to their bytes, and to the JSON values in them. */

export type Random = (below: number) => number;

export function seeded(seed: number): Random {
  return (below) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

// Inputs are handled as strings with one character for each byte.
const TOKENS = [
  "\n",
  "\r",
  "\n\n",
  "\r\n",
  "\0",
  '"',
  "\\",
  "\\u",
  "\\ud83c",
  "{",
  "}",
  "[",
  "]",
  ":",
  ",",
  " ",
  "\xEF\xBB\xBF",
  "\xC3",
  "\xFF",
  "data:",
  "event: ",
  "&a ",
  "*a",
  "<<: ",
  "!!set ",
  "- ",
  "---\n",
  "```\n",
];
const VALUES = [
  "null",
  "true",
  "0",
  "-1",
  "1.5",
  "1e999",
  "9007199254740993",
  '""',
  '"__proto__"',
  '"constructor"',
  '"#"',
  "[]",
  "[null]",
  "[[]]",
  "{}",
  '{"toString":null}',
  '{"type":"error"}',
  '{"type":{"toString":1}}',
];
const SCALAR = /\\?"[^"\\]*\\?"|-?\d+|null|\{\}|\[\]/g;

/** The end of the JSON object or list that opens at `start`, going by brackets alone. */
function endOfContainer(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if ("{[".includes(text[at]!)) depth++;
    if ("}]".includes(text[at]!) && --depth === 0) return at + 1;
  }
  return text.length;
}

function mutateOnce(text: string, other: string, random: Random): string {
  const pick = <Item>(items: Item[]): Item | undefined => items[random(items.length)];
  const splice = (start: number, length: number, inserted: string): string =>
    text.slice(0, start) + inserted + text.slice(start + length);
  const [at, from] = [random(text.length + 1), random(other.length)];
  const [scalar, container] = [pick([...text.matchAll(SCALAR)]), pick([...text.matchAll(/[{[]/g)])];
  // JSON that is stored inside a string has its quotes escaped.
  const value = (near: number): string =>
    pick(VALUES)!.replaceAll('"', text.slice(near, near + 3).includes('\\"') ? '\\"' : '"');

  const kind = random(12);
  if (kind === 0) return splice(at, 1, String.fromCharCode(random(256)));
  if (kind === 1) return splice(at, 1 + random(40), "");
  if (kind === 2) return text.slice(0, at);
  if (kind === 3) return splice(at, 0, other.slice(from, from + random(300)));
  if (kind === 4) return splice(at, random(2), pick(TOKENS)!.repeat(random(8) === 0 ? 3000 : 1));
  if (kind === 5) {
    const lines = text.split(/(?<=\n)(?!\n|data)/);
    return lines
      .toSpliced(random(lines.length), random(2), ...(random(2) === 0 ? [pick(lines)!] : []))
      .join("");
  }
  if (kind <= 7 && container)
    return splice(
      container.index,
      endOfContainer(text, container.index) - container.index,
      value(container.index),
    );
  if (kind === 8 && scalar)
    return splice(scalar.index, scalar[0].length, pick(other.match(SCALAR) ?? []) ?? "");
  return scalar ? splice(scalar.index, scalar[0].length, value(scalar.index)) : text;
}

export function mutate(seeds: Buffer[], random: Random): Buffer {
  const seed = (): string => seeds[random(seeds.length)]!.toString("latin1");
  let text = seed();
  for (let count = 1 + random(3); count > 0; count--) text = mutateOnce(text, seed(), random);
  return Buffer.from(text, "latin1");
}
