import type { Capture } from "#capture";

/**
 * A credential may run from one text into the next, as when a gateway opens a block for each token.
 * `shown` are the `texts` as each was masked alone, and get the stars that only the whole earns.
 */
export function maskTogether(texts: string[], shown: string[], capture: Capture): string[] {
  if (texts.length < 2) return shown;
  const whole = texts.join("");
  const masked = capture.mask(whole);
  if (masked === whole) return shown;
  let start = 0;
  return shown.map((text, place) => {
    const own = masked.slice(start, (start += texts[place]!.length));
    return text.replace(/[^*]/g, (unit, at: number) => (own[at] === "*" ? "*" : unit));
  });
}
