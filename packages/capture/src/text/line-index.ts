/** Turns offsets in a text into lines, and back. Lines count from 0 here. */
export class LineIndex {
  readonly #text: string;
  #starts: number[] | undefined;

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
    return this.#text.slice(this.startOf(line), this.startOf(line + 1)).replace(/\r?\n?$/, "");
  }

  #all(): number[] {
    return (this.#starts ??= [
      0,
      ...Array.from(this.#text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
    ]);
  }
}
