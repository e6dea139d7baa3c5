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
