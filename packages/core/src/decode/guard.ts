/** The combinators from which the generated guards are built. */
import { isObject, lazy, type Path } from "../support/values.js";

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

type OnMismatch = (mismatch: Mismatch) => void;

/**
 * If the value is of the wrong JSON type, gives what was expected and reports nothing. Otherwise it
 * reports each mismatch inside the value. One `path` grows and shrinks through the whole walk.
 */
export type Guard = (value: unknown, report: OnMismatch, path: Path) => string | false | void;

export interface ObjectGuard extends Guard {
  keys(): string[];
}

export interface TaggedGuard extends Guard {
  /** The keys of a known variant, besides its tag. */
  keysOf(tag: string): string[] | undefined;
}

/** By key. A key ends in `_` if it may be null or absent. */
type Fields = Record<string, Guard>;

/** Reports every mismatch between a value and a guard. */
export function check(guard: Guard, found: unknown, report: OnMismatch, path: Path = []): void {
  const expected = guard(found, report, path);
  if (expected) report({ kind: "wrong", path: [...path], expected, found });
}

function descend(
  guard: Guard,
  value: unknown,
  report: OnMismatch,
  path: Path,
  key: Path[number],
): void {
  path.push(key);
  check(guard, value, report, path);
  path.pop();
}

export const string: Guard = (value) => typeof value !== "string" && "a string";
export const boolean: Guard = (value) => typeof value !== "boolean" && "true or false";
export const number: Guard = (value) => !Number.isFinite(value) && "a number";
export const integer: Guard = (value) => !Number.isSafeInteger(value) && "an integer";
export const count: Guard = (value) =>
  (!Number.isSafeInteger(value) || (value as number) < 0) && "a whole number from 0";
export const jsonObject: Guard = (value) => !isObject(value) && "an object";

export const literal =
  (only: string): Guard =>
  (value) =>
    value !== only && `"${only}"`;

/** `values` has spaces between them. */
export function oneOf(values: string): Guard {
  const known = values.split(" ");
  return (found, report, path) => {
    if (typeof found !== "string") return "a string";
    if (!known.includes(found))
      report({ kind: "unknown", path: [...path], expected: `one of ${known.join(", ")}`, found });
  };
}

export const array =
  (item: Guard): Guard =>
  (value, report, path) => {
    if (!Array.isArray(value)) return "a list";
    for (let index = 0; index < value.length; index++)
      descend(item, value[index], report, path, index);
  };

export const record =
  (item: Guard): Guard =>
  (value, report, path) => {
    if (!isObject(value)) return "an object";
    for (const key of Object.keys(value)) descend(item, value[key], report, path, key);
  };

/** The two must be of different JSON types. */
export const either =
  (first: Guard, second: Guard): Guard =>
  (value, report, path) => {
    const expected = first(value, report, path);
    const otherwise = expected && second(value, report, path);
    return otherwise && `${expected} or ${otherwise}`;
  };

/** Whatever is wrong with the value, or anywhere inside it, is only drift. */
export const mayDrift =
  (guard: Guard): Guard =>
  (value, report, path) =>
    check(
      guard,
      value,
      (mismatch) => report(mismatch.kind === "wrong" ? { ...mismatch, kind: "drift" } : mismatch),
      path,
    );

export function object(fields: Fields): ObjectGuard {
  // Most variants are never met, and importing must be quick.
  const compiled = lazy(() =>
    Object.entries(fields).map(
      ([key, field]) => [key.replace(/_$/, ""), field, !key.endsWith("_")] as const,
    ),
  );
  const guard: ObjectGuard = (value, report, path) => {
    if (!isObject(value)) return "an object";
    for (const [key, field, isRequired] of compiled()) {
      if (isRequired || (value[key] ?? null) !== null)
        descend(field, value[key], report, path, key);
    }
  };
  guard.keys = lazy(() => compiled().map(([key]) => key));
  return guard;
}

/** Variants that have the same fields share an entry, with spaces between their tags. */
export function tagged(
  variants: Record<string, Fields>,
  key = "type",
  defaultTag?: string,
): TaggedGuard {
  const known = new Map<string, ObjectGuard>();
  for (const [tags, fields] of Object.entries(variants))
    for (const tag of tags.split(" ")) known.set(tag, object(fields));
  const guard: TaggedGuard = (value, report, path) => {
    if (!isObject(value)) return "an object";
    const variant = known.get((value[key] ?? defaultTag) as string);
    if (variant) variant(value, report, path);
    else descend(oneOf(Object.keys(variants).join(" ")), value[key], report, path, key);
  };
  guard.keysOf = (tag) => known.get(tag)?.keys();
  return guard;
}
