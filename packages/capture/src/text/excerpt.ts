import type { Excerpt } from "../exchange.js";
import type { Span } from "./json-spans.js";

const WIDTH = 100;
const LEAD = 30;

/** The line of a text on which a span begins, counted from 0, and that line with the span in it. */
export function lineAround(
  text: string,
  { start, end }: Span,
): { offset: number; excerpt: Excerpt } {
  const before = text.slice(0, start).split(/\r\n|\r|\n/);
  const head = before.at(-1)!;
  const tail = /[^\r\n]*/.exec(text.slice(start))![0];
  const excerpt = {
    text: head + tail,
    start: head.length,
    end: head.length + Math.min(end - start, tail.length),
  };
  return { offset: before.length - 1, excerpt };
}

/** Cuts a long line down to the part around its marker. */
export function windowed({ text, start, end }: Excerpt): Excerpt {
  const from = start < WIDTH - LEAD ? 0 : Math.max(0, Math.min(start - LEAD, text.length - WIDTH));
  const to = from + WIDTH;
  const shown = `${from > 0 ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`;
  const shift = from > 0 ? from - 1 : 0;
  // Going through bytes mends a character cut in half, and lets go of the long line.
  return {
    text: Buffer.from(shown).toString(),
    start: start - shift,
    end: Math.min(end, to) - shift,
  };
}
