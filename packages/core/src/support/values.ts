export type JsonObject = Record<string, unknown>;

/** `Uint8Array<ArrayBuffer>`, in a form that TypeScript before 5.7 can read too. */
export type Bytes = ReturnType<typeof Uint8Array.of>;

/** Keys and array positions, from the outside in. */
export type Path = (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return isContainer(value) && !Array.isArray(value);
}

/** Sets a key that came from the wire. Plain assignment to `__proto__` would lose it. */
export function put(target: JsonObject, key: string, value: unknown): void {
  if (key !== "__proto__") target[key] = value;
  else
    Object.defineProperty(target, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** Whether a value is an object or a list. */
export const isContainer = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null;

/** Whether two JSON values are equal, whatever the order of their keys. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (!isContainer(a) || !isContainer(b)) return a === b;
  const [ours, theirs] = [Object.entries(a), new Map(Object.entries(b))];
  const isSameKind = Array.isArray(a) === Array.isArray(b) && ours.length === theirs.size;
  return isSameKind && ours.every(([key, value]) => isSameJson(value, theirs.get(key)));
}

/** The value of a JSON text, or `undefined` if it has none. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Computes a value when it is first wanted, and only once. */
export function lazy<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
