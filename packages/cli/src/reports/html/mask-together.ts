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

type Fields = Record<string, unknown>;

const listAt = (holder: unknown, key: string): unknown[] => {
  const value = (Object(holder) as Fields)[key];
  return Array.isArray(value) ? value : [];
};

/** The blocks of a reply, or of all the turns of a request, that hold a text in this field. */
const blocksWith = (field: string, body: unknown): Fields[] =>
  [body, ...listAt(body, "messages")]
    .flatMap((turn) => listAt(turn, "content").map((block) => Object(block) as Fields))
    .filter((block) => typeof block[field] === "string");

/** A masked copy of a request or a message. */
export function maskBody<Body>(body: Body, capture: Capture): Body {
  const masked = capture.mask(body, { opaque: true });
  for (const field of ["text", "thinking"]) {
    const [given, copies] = [blocksWith(field, body), blocksWith(field, masked)];
    const textsOf = (blocks: Fields[]): string[] => blocks.map((block) => block[field] as string);
    for (const [place, text] of maskTogether(textsOf(given), textsOf(copies), capture).entries())
      copies[place]![field] = text;
  }
  return masked;
}
