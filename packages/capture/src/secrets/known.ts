import type { Span } from "../text/json-spans.js";
import { standsIn } from "./names.js";

/** Any run of this many characters of a known secret is found, since reports quote only parts. */
const RUN = 10;
const SHORTEST = 6;
const SHORTEST_PIECE = 3;
const LONGEST = 16_384;
const MOST_RUNS = 200_000;

/** A string that may have been cut from a longer one: a value, or one that a message has shortened. */
const FRAGMENT = /[: ]"((?:[^"\\]|\\.){1,2000})|([^"]{1,9})"…/dg;

/** Secrets that have been seen, to be found again where nothing else gives them away. */
export class KnownSecrets {
  #runs = new Set<string>();
  /** To bound the memory, the older half is forgotten each time that the newer one is full. */
  #olderRuns = new Set<string>();
  readonly #lengths = new Set<number>();
  /** The latest secrets, each between two line ends. */
  #latest = "\n";

  add(secret: string): void {
    if (secret.length < SHORTEST || standsIn(secret)) return;
    const kept = secret.slice(0, LONGEST);
    for (const form of new Set([kept, JSON.stringify(kept).slice(1, -1)])) {
      if (this.#runs.size > MOST_RUNS) [this.#olderRuns, this.#runs] = [this.#runs, new Set()];
      const [length, before] = [Math.min(RUN, form.length), this.#runs.size];
      this.#lengths.add(length);
      for (let start = 0; start + length <= form.length; start++)
        this.#runs.add(form.slice(start, start + length));
      if (this.#runs.size === before) continue;
      if (this.#latest.length > 4 * LONGEST) this.#latest = this.#latest.slice(-2 * LONGEST);
      this.#latest += `${form}\n`;
    }
  }

  *spansIn(text: string): Generator<Span> {
    for (const length of this.#lengths) {
      for (let start = 0; start + length <= text.length; start++) {
        const run = text.slice(start, start + length);
        if (this.#runs.has(run) || this.#olderRuns.has(run)) yield { start, end: start + length };
      }
    }
  }

  /** The pieces, shorter than a run, that are left where a fragment begins or ends in a secret. */
  *piecesIn(text: string): Generator<Span> {
    if (this.#lengths.size === 0) return;
    for (const { indices } of text.matchAll(FRAGMENT)) {
      const [start, end] = indices![1] ?? indices![2]!;
      const fragment = text.slice(start, end);
      if (fragment.length >= SHORTEST_PIECE && this.#latest.includes(fragment))
        yield { start, end };
      for (let length = SHORTEST_PIECE; length < Math.min(RUN, fragment.length); length++) {
        if (this.#latest.includes(`${fragment.slice(0, length)}\n`))
          yield { start, end: start + length };
        if (this.#latest.includes(`\n${fragment.slice(-length)}`))
          yield { start: end - length, end };
      }
    }
  }
}
