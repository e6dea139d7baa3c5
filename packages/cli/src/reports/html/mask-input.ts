import type { Capture } from "#capture";

const outline = (value: unknown): string => JSON.stringify(value).replace(/\*+/g, "*");

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Masks the text of a call's input, and keeps its length. A credential may show as one only when the
 * text is parsed, as when it is written with escapes. Then all of the text is masked.
 */
export function maskInput(raw: string, capture: Capture): string {
  const value = capture.mask(parsed(raw), { opaque: true });
  const text = capture.mask(raw, { opaque: true });
  return value === null || outline(parsed(text)) === outline(value) ? text : "*".repeat(raw.length);
}
