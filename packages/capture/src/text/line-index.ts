/** Turns offsets in a text into lines, and back. Lines count from 0 here. */
export class LineIndex {
  readonly #text: string;
  #starts: Uint32Array | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  startOf(line: number): number {
    return this.#all()[line] ?? this.#text.length;
  }

  lineAt(offset: number): number {
    const starts = this.#all();
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  textOf(line: number): string {
    const text = this.#text.slice(this.startOf(line), this.startOf(line + 1));
    return text.slice(0, text.length - /\r?\n?$/.exec(text.slice(-2))![0].length);
  }

  #all(): Uint32Array {
    return (this.#starts ??= lineStarts(this.#text));
  }
}

function lineStarts(text: string): Uint32Array {
  const lineEnd = /\r\n?|\n/g;
  // `indexOf` is several times as fast, which shows in a file of 100 MB.
  const nextStart = text.includes("\r")
    ? (): number => (lineEnd.test(text) ? lineEnd.lastIndex : 0)
    : (from: number): number => text.indexOf("\n", from) + 1;
  let starts = new Uint32Array(16);
  let count = 1;
  for (let start = nextStart(0); start > 0; start = nextStart(start)) {
    if (count === starts.length) {
      const full = starts;
      (starts = new Uint32Array(2 * count)).set(full);
    }
    starts[count++] = start;
  }
  return starts.subarray(0, count);
}
