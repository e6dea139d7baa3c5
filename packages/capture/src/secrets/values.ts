/** Where a value ends, in a text that may be quoted as JSON any number of times. */
import type { Span } from "../text/json-spans.js";

const LONGEST = 4096;
const BARE = /(?:(?![&;,][\w-]{1,40}=)[^\s"'`<]){0,4096}/y;
const REST_OF_LINE = /(?:(?! #)[^"\r\n]){0,4096}/y;
const ESCAPE_OR_END = /\\+["'`nr]?|''|["'`\r\n]/g;

export function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

export class Values {
  /** The text without JSON's escapes of quotes and white space. Each character keeps its place. */
  readonly plain: string;
  readonly #written: string;

  constructor(text: string) {
    this.#written = text;
    this.plain = text.replace(/\\+["nrt]?/g, (escape) => {
      const meant = { '"': '"', n: "\n", r: "\n", t: " " }[escape.at(-1)!];
      return meant?.padStart(escape.length) ?? escape;
    });
  }

  bare(start: number): string {
    return matchAt(BARE, this.plain, start)![0].replace(/[,;.)\]}]{1,9}$/, "");
  }

  /** Up to a comment, or the end of a JSON string. */
  restOfLine(start: number): string {
    return matchAt(REST_OF_LINE, this.plain, start)![0].trimEnd();
  }

  /** From `start` to the quote that closes the one at `opening`. An escaped quote does not. */
  quoted(opening: number, start: number): string {
    const [quote, depth] = [this.#written[opening], this.#backslashesBefore(opening)];
    const written = this.#written.slice(start, start + LONGEST);
    for (const { 0: mark, index } of written.matchAll(ESCAPE_OR_END)) {
      const backslashes = mark.length - 1;
      const ends = mark.endsWith(quote!)
        ? backslashes % (2 * depth + 2) <= depth
        : /[\r\n]$|\\[nr]$/.test(mark) && (quote !== '"' || backslashes <= depth);
      if (ends) return this.plain.slice(start, start + index).trimEnd();
    }
    return this.plain.slice(start, start + LONGEST).trimEnd();
  }

  /** The lines of a YAML block: those after `header` that are indented further than its name. */
  *block(header: number, indent: number): Generator<Span> {
    const line = /[^\r\n"]{0,200}?[\r\n]\s{0,200}?(?<=[\r\n])([ \t]{0,200})(?=\S)/y;
    for (let end = header; ;) {
      const match = matchAt(line, this.plain, end);
      if (!match || match[1]!.length <= indent) return;
      const start = end + match[0].length;
      const depth = this.#backslashesBefore(start - match[1]!.length - 1);
      for (end = start; end < this.plain.length && !/[\r\n]/.test(this.plain[end]!); end++)
        // A quote that is escaped less than the line end closes the string around the block.
        if (this.plain[end] === '"' && this.#backslashesBefore(end) < depth) break;
      yield { start, end: start + this.plain.slice(start, end).trimEnd().length };
    }
  }

  #backslashesBefore(position: number): number {
    let count = 0;
    while (this.#written[position - count - 1] === "\\") count++;
    return count;
  }
}
