/** Candidates that are smaller than a value, the boldest first. */
import { hasSetForm } from "../content/usual-values.js";
import type { Json } from "../json.js";

/** The list without each half, then each quarter, down to each single item. */
export function* thinned<Item>(items: readonly Item[]): Iterable<Item[]> {
  for (let size = items.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < items.length; start += size) yield items.toSpliced(start, size);
  }
}

/** Strings that say what a value is, or tie it to another. */
const KEPT = new Set(["type", "role", "id", "tool_use_id", "stop_reason", "model"]);
const CUTS_PER_STRING = 30;

/** Objects this deep, such as a result inside a block, always have all their keys. */
const NESTED = 2;

/** Outside a tool's input, a value stays one that the API could send. `depth` counts the objects around it. */
export function* smallerValues(value: unknown, depth = 0, inInput = false): Iterable<unknown> {
  if (typeof value === "string") {
    if (value.length <= 1) return;
    yield "a";
    let left = CUTS_PER_STRING;
    for (const characters of thinned(Array.from(value))) {
      if (left-- === 0) return;
      if (characters.length > 0) yield characters.join("");
    }
  } else if (Array.isArray(value)) {
    yield* thinned(value);
    for (const [index, item] of value.entries())
      for (const smaller of smallerValues(item, depth, inInput)) yield value.with(index, smaller);
  } else if (typeof value === "object" && value !== null) {
    const entries = Object.entries(value as Json);
    const isServerCall = (value as Json).type === "server_tool_use";
    const open = entries.filter(([key]) => !KEPT.has(key));
    if (inInput || depth < NESTED)
      for (const [key] of open)
        yield Object.fromEntries(entries.filter(([other]) => other !== key));
    for (const [key, inner] of open) {
      if (!inInput && (hasSetForm(key, inner) || (key === "input" && isServerCall))) continue;
      if (key === "input" && JSON.stringify(inner).length > 9)
        yield { ...value, input: { a: "a" } };
      for (const smaller of smallerValues(inner, depth + 1, inInput || key === "input"))
        yield { ...value, [key]: smaller };
    }
  }
}
