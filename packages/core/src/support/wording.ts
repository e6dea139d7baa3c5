import type { Path } from "./values.js";

const LONGEST_QUOTE = 60;

/** The message of a diagnostic. */
export const finding = (found: string, expected: string): string =>
  `Found ${found}; expected ${expected}.`;

/** Names a value in a diagnostic, briefly. */
export function show(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") {
    return (
      JSON.stringify(value.slice(0, LONGEST_QUOTE)) + (value.length > LONGEST_QUOTE ? "…" : "")
    );
  }
  if (typeof value === "number" || typeof value === "boolean" || value === null)
    return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

/** Writes a path as code would: `content[0].input["first name"]`. */
export function showPath(path: Path): string {
  const steps = path.map((step) => {
    if (typeof step === "number") return `[${step}]`;
    return /^[a-z_]\w{0,59}$/i.test(step) ? `.${step}` : `[${show(step)}]`;
  });
  return steps.join("").replace(/^\./, "") || "the top level";
}
