import type { Finding } from "../exchange.js";
import { tryParse } from "../json.js";

const FRAGMENT =
  /"(?:text|thinking|partial_json|content)"\s{0,9}:\s{0,9}"((?:[^"\\]|\\.){0,20000})/;
const INDEX = /"index"\s{0,9}:\s{0,9}(\d+)/;
const EDGE_OF_REPLY = /"message_(?:start|stop)"/;
/** Far enough back to reach the first line of a private key that comes in small deltas. */
const LINES_BEFORE = 4000;
const LINES_AFTER = 200;

/**
 * The text that an event and its neighbours in the block spell out together. It is read from the
 * source, since a faulty delta, which is the one that gets quoted, is not in the folded message.
 */
export function spelledAround(line: number, textAt: (line: number) => string | undefined): string {
  const own = textAt(line) ?? "";
  if (!own.includes("content_block_delta")) return "";
  const index = INDEX.exec(own)?.[1];
  const walk = (step: number, most: number): string[] => {
    const fragments: string[] = [];
    for (let distance = 1; distance <= most; distance++) {
      const text = textAt(line + step * distance);
      if (text === undefined || EDGE_OF_REPLY.test(text)) break;
      if (index === undefined || INDEX.exec(text)?.[1] === index) fragments.push(fragmentOf(text));
    }
    return fragments;
  };
  return [...walk(-1, LINES_BEFORE).toReversed(), fragmentOf(own), ...walk(1, LINES_AFTER)].join(
    "",
  );
}

function fragmentOf(event: string): string {
  const written = FRAGMENT.exec(event)?.[1] ?? "";
  return (tryParse(`"${written}"`) as string | undefined) ?? written;
}

const STRING_FIELD = /"(\w{1,40})": ?"((?:[^"\\]|\\.){1,200})"/g;

/** For each key, the text that its values spell out over the events that some findings quote. */
export function spelledByQuotes(findings: Finding[]): string[] {
  const quotes = new Map<number, string>();
  for (const { event, excerpt } of findings)
    if (event !== undefined && excerpt) quotes.set(event, excerpt.text);
  const texts = new Map<string, string>();
  for (const [, quote] of [...quotes].toSorted(([a], [b]) => a - b))
    for (const [, key, value] of quote.matchAll(STRING_FIELD))
      texts.set(key!, (texts.get(key!) ?? "") + value!);
  return [...texts.values()];
}
