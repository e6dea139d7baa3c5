/** The same JSON in ASCII alone. */
export function escapeNonAscii(json: string): string {
  return json.replace(
    /[\u0080-\uFFFF]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The same JSON with `gap` after each comma and colon between its tokens. */
export function spaced(json: string, gap: string): string {
  return json.replace(/"(?:[^"\\]+|\\.)*"|[,:]/g, (token) =>
    token.length === 1 ? token + gap : token,
  );
}

/** The same value with its keys in alphabetical order. */
export function sortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sortedKeys);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, inner]) => [key, sortedKeys(inner)]));
}
