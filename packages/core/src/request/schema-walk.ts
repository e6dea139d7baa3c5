/** The schemas inside a JSON Schema, through its references. */
import { isObject, type Path } from "../support/values.js";
import { fieldsOf, type Placed } from "./outline.js";

export function childrenOf(
  { value, path }: Placed,
  keywords: string[],
): { value: unknown; path: Path }[] {
  return keywords.flatMap((keyword) => {
    const held = value[keyword];
    if (Array.isArray(held))
      return held.map((each: unknown, index) => ({ value: each, path: [...path, keyword, index] }));
    if (keyword === "items")
      return held === undefined ? [] : [{ value: held, path: [...path, keyword] }];
    return Object.entries(fieldsOf(held)).map(([key, each]) => ({
      value: each,
      path: [...path, keyword, key],
    }));
  });
}

const INNER = ["properties", "items", "anyOf", "allOf", "oneOf"];
const innerSchemas = (schema: Placed): Placed[] =>
  childrenOf(schema, INNER).filter((child): child is Placed => isObject(child.value));

function resolve(root: Placed, reference: unknown): Placed[] {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return [];
  const steps = reference
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const value = steps.reduce<unknown>((holder, step) => fieldsOf(holder)[step], root.value);
  return isObject(value) ? [{ value, path: [...root.path, ...steps] }] : [];
}

export interface UsedSchemas {
  /** Every schema that the root uses, once each. */
  schemas: Placed[];
  /** Those that refer back to one that contains them. */
  circular: Placed[];
}

export function usedSchemas(root: Placed): UsedSchemas {
  const circular: Placed[] = [];
  const found = new Map<unknown, Placed>();
  const open = new Set<unknown>();
  // A chain of references can be longer than the call stack is deep.
  const stack: [Placed, Placed[]][] = [];
  const enter = (schema: Placed): void => {
    found.set(schema.value, schema);
    open.add(schema.value);
    stack.push([schema, [...innerSchemas(schema), ...resolve(root, schema.value.$ref)].reverse()]);
  };
  enter(root);
  while (stack.length > 0) {
    const [schema, waiting] = stack.at(-1)!;
    const next = waiting.pop();
    if (!next) open.delete(stack.pop()![0].value);
    else if (open.has(next.value)) circular.push(schema);
    else if (!found.has(next.value)) enter(next);
  }
  return { schemas: [...found.values()], circular };
}
