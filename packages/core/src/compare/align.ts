/** Positions in two lists that belong together. One side is missing for an inserted item. */
export type Pair = [a: number | undefined, b: number | undefined];

/** What an item is like: from the most telling description to the least. */
export type Likeness = [same: string, similar: string];

/** Past this many cells, items are paired in order, which needs no table. */
const LARGEST_TABLE = 4_000_000;

/** Pairs the items of two lists so as to keep the most alike together, in order. */
export function align(a: Likeness[], b: Likeness[]): Pair[] {
  let [start, tail] = [0, 0];
  const shortest = Math.min(a.length, b.length);
  while (start < shortest && a[start]![0] === b[start]![0]) start++;
  while (start + tail < shortest && a.at(-1 - tail)![0] === b.at(-1 - tail)![0]) tail++;

  const middle = alignMiddle(a.slice(start, a.length - tail), b.slice(start, b.length - tail));
  return [
    ...Array.from({ length: start }, (_, n): Pair => [n, n]),
    ...middle.map((pair) => pair.map((n) => (n === undefined ? n : n + start)) as Pair),
    ...Array.from({ length: tail }, (_, n): Pair => [a.length - tail + n, b.length - tail + n]),
  ];
}

function alignMiddle(a: Likeness[], b: Likeness[]): Pair[] {
  if (a.length * b.length > LARGEST_TABLE) {
    const length = Math.max(a.length, b.length);
    return Array.from({ length }, (_, n) => [
      n < a.length ? n : undefined,
      n < b.length ? n : undefined,
    ]);
  }
  const worth = (i: number, j: number): number =>
    a[i]![0] === b[j]![0] ? 3 : a[i]![1] === b[j]![1] ? 1 : 0;
  const table = new Uint32Array((a.length + 1) * (b.length + 1));
  /** The most that the items from `i` and `j` on can be worth. */
  const best = (i: number, j: number): number => table[i * (b.length + 1) + j]!;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      table[i * (b.length + 1) + j] = Math.max(
        worth(i, j) + best(i + 1, j + 1),
        best(i + 1, j),
        best(i, j + 1),
      );
    }
  }

  const pairs: Pair[] = [];
  for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
    const value = i < a.length && j < b.length ? worth(i, j) : 0;
    if (value > 0 && best(i, j) === value + best(i + 1, j + 1)) pairs.push([i++, j++]);
    else if (i < a.length && best(i, j) === best(i + 1, j)) pairs.push([i++, undefined]);
    else pairs.push([undefined, j++]);
  }
  return pairs;
}
