import { digitsAt, rememberDigits } from "../support/digits.js";
import { isObject, type JsonObject, type Path } from "../support/values.js";
import { align, type Likeness } from "./align.js";

/**
 * How alike two messages are, from the most alike. `identical`: every field is equal. `same-content`:
 * equal except for ids, usage, signatures and other fields that change with each run. `same-actions`:
 * the same client tool calls and stop reason. `different`: none of these.
 */
export type Level = "identical" | "same-content" | "same-actions" | "different";

/** One place where two messages differ. `describeDifference` puts it in words. */
export interface Difference {
  /** A block's index is its place in `a`, or in `b` if only `b` has it. */
  path: Path;
  /** `undefined` on the side that lacks the value. */
  a: unknown;
  b: unknown;
}

/** The result of `compare`: how closely two messages agree, and where they differ. */
export interface Comparison {
  level: Level;
  differences: Difference[];
}

/** Keys whose values two runs that say the same need not share. */
const PER_RUN =
  /^(id|tool_use_id|tool_id|file_id|signature|encrypted_\w+|retrieved_at|page_age|token|fallback_credit_token)$/;

/**
 * How alike two messages are, and every difference between them. The fold keeps a very large integer
 * as a string of its digits; with `asWritten`, that differs from a value that was sent as a string.
 */
export function compare(
  a: unknown,
  b: unknown,
  { asWritten = false }: { asWritten?: boolean } = {},
): Comparison {
  const symbols = new Map<string, symbol>();
  const [left, right] = [a, b].map((side) => (asWritten ? withLiterals(side, symbols) : side));
  const differences: Difference[] = [];
  collect(left, right, [], false, differences);
  return {
    level: differences.length === 0 ? "identical" : levelOf(left, right),
    differences: asWritten ? (withoutLiterals(differences) as Difference[]) : differences,
  };
}

/** No JSON value is a symbol, so one can stand for a large number while two values are compared. */
function withLiterals(value: unknown, symbols: Map<string, symbol>): unknown {
  return mapMembers(value, (member, key) => {
    const digits = digitsAt(value as object, key);
    if (digits === undefined) return withLiterals(member, symbols);
    if (!symbols.has(digits)) symbols.set(digits, Symbol(digits));
    return symbols.get(digits);
  });
}

function withoutLiterals(value: unknown): unknown {
  const literals: [key: string, digits: string][] = [];
  const copy = mapMembers(value, (member, key) => {
    if (typeof member !== "symbol") return withoutLiterals(member);
    literals.push([String(key), member.description!]);
    return member.description;
  });
  for (const [key, digits] of literals) rememberDigits(copy as JsonObject, key, digits);
  return copy;
}

function mapMembers(
  value: unknown,
  map: (member: unknown, key: string | number) => unknown,
): unknown {
  if (Array.isArray(value)) return value.map(map);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, map(member, key)]));
}

const own = (object: JsonObject, key: string): unknown =>
  Object.hasOwn(object, key) ? object[key] : undefined;

/** In a tool's input, null is a value like any other. */
function collect(a: unknown, b: unknown, path: Path, inInput: boolean, found: Difference[]): void {
  if (a === b || (!inInput && (a ?? null) === (b ?? null))) return;
  const descend = (key: string | number, left: unknown, right: unknown): void =>
    collect(left, right, [...path, key], inInput || key === "input", found);

  if (isObject(a) && isObject(b)) {
    for (const key of new Set([...Object.keys(a), ...Object.keys(b)]))
      descend(key, own(a, key), own(b, key));
  } else if (!Array.isArray(a) || !Array.isArray(b)) {
    found.push({ path, a, b });
  } else if (path.length === 1 && path[0] === "content") {
    for (const [i, j] of align(Array.from(a, likeness), Array.from(b, likeness))) {
      if (i !== undefined && j !== undefined) descend(i, a[i], b[j]);
      else found.push({ path: [...path, (i ?? j)!], a: a[i ?? a.length], b: b[j ?? b.length] });
    }
  } else {
    for (let index = 0; index < Math.max(a.length, b.length); index++) {
      if (index < a.length && index < b.length) descend(index, a[index], b[index]);
      else found.push({ path: [...path, index], a: a[index], b: b[index] });
    }
  }
}

function likeness(block: unknown): Likeness {
  return [said(block), isObject(block) ? said([block.type, block.name]) : ""];
}

/** What a value says, as text: in a fixed key order, and without what differs from run to run. */
function said(value: unknown, inInput = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => said(item, inInput)).join()}]`;
  if (typeof value === "symbol") return value.toString();
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const keys = Object.keys(value).filter((key) => inInput || isSaid(value, key));
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${said(value[key], inInput || key === "input")}`)
    .join()}}`;
}

function isSaid(object: JsonObject, key: string): boolean {
  const value = object[key];
  if (value === null || value === undefined || PER_RUN.test(key)) return false;
  if (key === "citations") return !Array.isArray(value) || value.length > 0;
  if (key === "caller") return !isObject(value) || value.type !== "direct";
  return !(key === "data" && object.type === "redacted_thinking");
}

function levelOf(a: unknown, b: unknown): Level {
  if (!isObject(a) || !isObject(b) || !Array.isArray(a.content) || !Array.isArray(b.content))
    return "different";
  if (said(a.stop_reason) !== said(b.stop_reason)) return "different";
  const content = (message: JsonObject): string =>
    said([message.content, message.incomplete_content ?? [], message.stop_sequence]);
  if (content(a) === content(b)) return "same-content";
  const [actionsOfA, actionsOfB] = [actions(a.content), actions(b.content)];
  return actionsOfA.length > 0 && said(actionsOfA) === said(actionsOfB)
    ? "same-actions"
    : "different";
}

function actions(content: unknown[]): JsonObject[] {
  return content
    .filter((block): block is JsonObject => isObject(block) && block.type === "tool_use")
    .map(({ name, toolset_name, input }) => ({ name, toolset_name, input }));
}
