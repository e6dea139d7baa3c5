/** The combinators from which the generated guards are built. */
import { isObject, type JsonObject, type Path } from "../support/values.js";

/** A place where a value departs from its schema. */
export interface Mismatch {
  /**
   * `wrong`: the value lacks its type. `drift`: the same, inside a field that is allowed to drift.
   * `unknown`: a tag or an enumerated value that is new, which the schemas allow.
   */
  kind: "wrong" | "drift" | "unknown";
  path: Path;
  expected: string;
  found: unknown;
}

interface Walk {
  path: Path;
  report(mismatch: Mismatch): void;
}

export interface Guard {
  expected: string;
  /** Whether the value is of the right JSON type. */
  fits(value: unknown): boolean;
  /** Checks the inside of a value that fits. */
  inspect: ((value: never, mayDrift: boolean, walk: Walk) => void) | undefined;
}

export interface ObjectGuard extends Guard {
  keys(): string[];
}

export interface TaggedGuard extends Guard {
  /** The keys of a known variant, besides its tag. */
  keysOf(tag: string): string[] | undefined;
}

/** By key. A key ends in `?` if it may be null or absent, and then in `~` if it may drift. */
type Fields = Record<string, Guard>;

interface Field {
  key: string;
  guard: Guard;
  required: boolean;
  mayDrift: boolean;
}

/** Reports every mismatch between a value and a guard. */
export function check(guard: Guard, value: unknown, report: Walk["report"]): void {
  examine(guard, value, false, { path: [], report });
}

function examine(guard: Guard, value: unknown, mayDrift: boolean, walk: Walk): void {
  if (guard.fits(value)) guard.inspect?.(value as never, mayDrift, walk);
  else note(mayDrift ? "drift" : "wrong", guard.expected, value, walk);
}

function descend(
  key: string | number,
  guard: Guard,
  value: unknown,
  mayDrift: boolean,
  walk: Walk,
): void {
  if (!guard.inspect && guard.fits(value)) return;
  walk.path.push(key);
  examine(guard, value, mayDrift, walk);
  walk.path.pop();
}

function note(
  kind: Mismatch["kind"],
  expected: string,
  found: unknown,
  walk: Walk,
  ...key: Path
): void {
  walk.report({ kind, path: [...walk.path, ...key], expected, found });
}

function define(expected: string, fits: Guard["fits"], inspect?: Guard["inspect"]): Guard {
  return { expected, fits, inspect };
}

const isString = (value: unknown): value is string => typeof value === "string";

export const string: Guard = define("a string", isString);
export const boolean: Guard = define("true or false", (value) => typeof value === "boolean");
export const number: Guard = define("a number", Number.isFinite);
export const integer: Guard = define("an integer", Number.isSafeInteger);
export const jsonObject: Guard = define("an object", isObject);
export const count: Guard = define(
  "a whole number from 0",
  (value) => Number.isSafeInteger(value) && (value as number) >= 0,
);

export const literal = (only: string): Guard => define(`"${only}"`, (value) => value === only);

export const oneOf = (known: string[]): Guard =>
  define("a string", isString, (value: string, _mayDrift, walk) => {
    if (!known.includes(value)) note("unknown", `one of ${known.join(", ")}`, value, walk);
  });

export const array = (item: Guard): Guard =>
  define("a list", Array.isArray, (values: unknown[], mayDrift, walk) => {
    for (let index = 0; index < values.length; index++)
      descend(index, item, values[index], mayDrift, walk);
  });

export const record = (item: Guard): Guard =>
  define("an object", isObject, (values: JsonObject, mayDrift, walk) => {
    for (const key of Object.keys(values)) descend(key, item, values[key], mayDrift, walk);
  });

export const either = (...options: Guard[]): Guard =>
  define(
    options.map((option) => option.expected).join(" or "),
    (value) => options.some((option) => option.fits(value)),
    (value, mayDrift, walk) =>
      options.find((option) => option.fits(value))?.inspect?.(value, mayDrift, walk),
  );

// Fields are compiled on first use: most variants are never met, and importing must be quick.

export function object(fields: Fields): ObjectGuard {
  let compiled: Field[] | undefined;
  const inspect = (value: JsonObject, mayDrift: boolean, walk: Walk): void =>
    inspectFields((compiled ??= compile(fields)), value, mayDrift, walk);
  const keys = (): string[] => (compiled ??= compile(fields)).map((field) => field.key);
  return { expected: "an object", fits: isObject, inspect, keys };
}

export function tagged(
  key: string,
  variants: Record<string, Fields>,
  defaultTag?: string,
): TaggedGuard {
  const compiled = new Map<string, { fields: Field[]; keys: string[] }>();
  const variant = (tag: string): { fields: Field[]; keys: string[] } | undefined => {
    const known = compiled.get(tag);
    if (known || !Object.hasOwn(variants, tag)) return known;
    const fields = compile(variants[tag]!);
    return compiled.set(tag, { fields, keys: fields.map((field) => field.key) }).get(tag);
  };
  const inspect = (value: JsonObject, mayDrift: boolean, walk: Walk): void => {
    const tag = value[key] ?? defaultTag;
    if (!isString(tag)) return descend(key, string, value[key], mayDrift, walk);
    const fields = variant(tag)?.fields;
    if (fields) inspectFields(fields, value, mayDrift, walk);
    else note("unknown", `one of ${Object.keys(variants).join(", ")}`, tag, walk, key);
  };
  return { expected: "an object", fits: isObject, inspect, keysOf: (tag) => variant(tag)?.keys };
}

function compile(fields: Fields): Field[] {
  return Object.entries(fields).map(([marked, guard]) => ({
    key: marked.replace(/[?~]+$/, ""),
    guard,
    required: !marked.includes("?"),
    mayDrift: marked.endsWith("~"),
  }));
}

function inspectFields(fields: Field[], value: JsonObject, mayDrift: boolean, walk: Walk): void {
  for (const field of fields) {
    const found = value[field.key];
    if (field.required || (found !== undefined && found !== null)) {
      descend(field.key, field.guard, found, mayDrift || field.mayDrift, walk);
    }
  }
}
