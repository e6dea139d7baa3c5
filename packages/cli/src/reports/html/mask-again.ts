import type { Capture } from "#capture";
import type { Entry } from "./data.js";

/** Masks the captured text that a file's entries hold themselves, as a later exchange may have shown what is a credential. */
export function maskAgain(entries: Entry[], capture: Capture): void {
  // Each request of a conversation repeats the titles of the one before.
  const known = new Map<string, string>();
  const masked = (text: string): string =>
    known.get(text) ?? known.set(text, capture.mask(text)).get(text)!;
  const mask = <Key extends string>(key: Key, holders: Record<Key, string>[]): void => {
    for (const holder of holders) holder[key] = masked(holder[key]);
  };
  mask("summary", entries);
  for (const { findings, request = [], reply = [], stream, forms } of entries) {
    const quoting = [...findings, ...(stream?.repeats ?? [])];
    const excerpts = quoting.flatMap(({ excerpt }) => excerpt ?? []);
    const sections = [...request, ...reply];
    mask("message", quoting);
    mask("text", excerpts);
    mask("title", [...sections, ...sections.flatMap(({ parts }) => parts)]);
    mask("path", forms?.differences ?? []);
    if (stream) stream.tracks = stream.tracks.map(masked);
  }
}
