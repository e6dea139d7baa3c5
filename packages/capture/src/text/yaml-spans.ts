import { EVENT_ID, SCALAR_STYLE, getScalarValue, type Event } from "js-yaml";
import type { Path } from "../json.js";
import type { Span } from "./json-spans.js";

/** Finds values in a YAML text by its parser's events. It does no work until it is asked. */
export class YamlSpans {
  readonly #text: string;
  readonly #events: Event[];
  /** By a collection's event, the event of each value in it. */
  readonly #members = new Map<number, Map<string, number>>();
  #outline: { roots: number[]; closings: Int32Array } | undefined;

  constructor(text: string, events: Event[]) {
    this.#text = text;
    this.#events = events;
  }

  /** The value at a path. For one that is missing or empty, the nearest value around it. */
  at(document: number, path: Path): Span | undefined {
    const { roots, closings } = (this.#outline ??= outlineOf(this.#events));
    let node = roots[document]!;
    for (const step of path) {
      const member = this.#membersOf(node, closings).get(String(step));
      if (member === undefined) break;
      // An empty value has no place of its own, and its key has.
      node = spanOf(this.#events[member])
        ? member
        : spanOf(this.#events[member - 1])
          ? member - 1
          : node;
      if (node !== member) break;
    }
    const span = spanOf(this.#events[node]);
    let last = closings[node] || node;
    while (last > node && !spanOf(this.#events[last])) last--;
    return span && { start: span.start, end: spanOf(this.#events[last])!.end };
  }

  #membersOf(node: number, closings: Int32Array): Map<string, number> {
    let members = this.#members.get(node);
    if (members) return members;
    this.#members.set(node, (members = new Map()));
    const after = (index: number): number => (closings[index] || index) + 1;
    const isMapping = this.#events[node]!.type === EVENT_ID.MAPPING;
    for (let index = node + 1; index < closings[node]!; index = after(index)) {
      const key = this.#events[index]!;
      if (!isMapping) members.set(String(members.size), index);
      else {
        index = after(index);
        if (key.type === EVENT_ID.SCALAR) members.set(getScalarValue(this.#text, key), index);
      }
    }
    return members;
  }
}

/** The event of each document's value, and for each event that opens something, the one that closes it. */
function outlineOf(events: Event[]): { roots: number[]; closings: Int32Array } {
  const roots: number[] = [];
  const open: number[] = [];
  const closings = new Int32Array(events.length);
  events.forEach(({ type }, index) => {
    if (type === EVENT_ID.DOCUMENT) roots.push(index + 1);
    if (type === EVENT_ID.POP) closings[open.pop()!] = index;
    else if (type !== EVENT_ID.SCALAR && type !== EVENT_ID.ALIAS) open.push(index);
  });
  return { roots, closings };
}

function spanOf(event: Event | undefined): Span | undefined {
  switch (event?.type) {
    case EVENT_ID.SEQUENCE:
    case EVENT_ID.MAPPING:
      return { start: event.start, end: event.start };
    case EVENT_ID.ALIAS:
      return { start: event.anchorStart - 1, end: event.anchorEnd };
    case EVENT_ID.SCALAR: {
      // A string begins with its quote, or on the line of its `|`.
      const start = event.valueStart - (event.style === SCALAR_STYLE.PLAIN ? 0 : 1);
      return start < 0 ? undefined : { start, end: event.valueEnd };
    }
    default:
      return undefined;
  }
}
