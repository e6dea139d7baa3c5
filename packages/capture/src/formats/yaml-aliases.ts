import { EVENT_ID, type Event } from "js-yaml";
import {
  YAML_ALIASES,
  YAML_ALIAS_BYTES,
  YAML_DEPTH,
  tooManyAliases,
  yamlTooDeep,
} from "../limits.js";

/** A value as it would be with its aliases written out. */
interface Expansion {
  size: number;
  depth: number;
  /** The most copies that it holds of any one value. */
  copies: number;
  /** How often it stands in the document so far. None while it is still open. */
  uses: number;
}

/** What walking a value costs beyond its text. */
const VALUE_SIZE = 16;

/**
 * An alias costs the library nothing, and whatever walks the value pays for each copy. This refuses
 * a file before that, and with it any value that contains itself.
 */
export function limitAliases(source: string, events: Event[]): void {
  if (!events.some(({ type }) => type === EVENT_ID.ALIAS)) return;
  const anchors = new Map<string, Expansion>();
  const open: Expansion[] = [];
  let copiedSize = 0;

  function addToHolder({ size, depth }: Expansion, copies: number): void {
    const holder = open.at(-1);
    if (!holder) return;
    holder.size += size;
    holder.depth = Math.max(holder.depth, depth + 1);
    holder.copies = Math.max(holder.copies, copies);
  }

  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) {
      anchors.clear();
    } else if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (!closed) continue;
      closed.uses = 1;
      addToHolder(closed, closed.copies);
    } else if (event.type === EVENT_ID.ALIAS) {
      // The library reports an alias that has no anchor.
      const value = anchors.get(source.slice(event.anchorStart, event.anchorEnd));
      if (!value) continue;
      if (value.uses === 0) throw tooManyAliases();
      const copies = ++value.uses * value.copies;
      copiedSize += value.size;
      if (copies > YAML_ALIASES || copiedSize > YAML_ALIAS_BYTES) throw tooManyAliases();
      if (open.length + value.depth > YAML_DEPTH) throw yamlTooDeep();
      addToHolder(value, copies);
    } else {
      const value = { size: VALUE_SIZE, depth: 0, copies: 1, uses: 0 };
      if (event.anchorStart >= 0)
        anchors.set(source.slice(event.anchorStart, event.anchorEnd), value);
      if (event.type === EVENT_ID.SCALAR) {
        value.size += event.valueEnd - event.valueStart;
        value.uses = 1;
        addToHolder(value, 1);
      } else open.push(value);
    }
  }
}
