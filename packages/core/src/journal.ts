import type { Diagnostic, Position } from "./outcome.js";
import type { ErrorRule, WarningRule } from "./rules/catalogue.js";
import type { Path } from "./support/values.js";

/** Past this many different messages, a rule's further findings are only counted. */
const MESSAGES_PER_RULE = 100;

/** Collects diagnostics, each stamped with the current position. The catalogue types its calls. */
export class Journal {
  /** The event being read. */
  event: number | undefined;
  line: number | undefined;
  /** How many errors there have been, repeats included. */
  errors = 0;
  /** Where the first error was. */
  faultAt: Position | undefined;

  readonly #strict: boolean;
  #diagnostics: Diagnostic[] = [];
  #byRule: Map<string, Diagnostic[]> | undefined;

  constructor(strict = false) {
    this.#strict = strict;
  }

  position(): Position {
    const position: Position = {};
    if (this.event !== undefined) position.event = this.event;
    if (this.line !== undefined) position.line = this.line;
    return position;
  }

  warn(rule: WarningRule, message: string, path?: Path, at: Position = this.position()): void {
    this.add({ rule, severity: "warning", message, ...at, ...(path && { path }) });
  }

  fail(rule: ErrorRule, message: string, path?: Path): void {
    this.add({ rule, severity: "error", message, ...this.position(), ...(path && { path }) });
  }

  add(diagnostic: Diagnostic): void {
    const { rule, message, count = 1 } = diagnostic;
    const severity = this.#strict && !rule.startsWith("unknown-") ? "error" : diagnostic.severity;
    if (severity === "error") {
      this.errors++;
      this.faultAt ??= this.position();
    }
    this.#byRule ??= new Map();
    const earlier = this.#byRule.get(rule) ?? [];
    const same =
      earlier.find((other) => other.message === message) ?? earlier[MESSAGES_PER_RULE - 1];
    if (same) {
      same.count = (same.count ?? 1) + count;
      return;
    }
    const entry = { ...diagnostic, severity };
    this.#byRule.set(rule, [...earlier, entry]);
    this.#diagnostics.push(entry);
  }

  /** Copies, since later repeats change the counts. */
  diagnostics(): Diagnostic[] {
    return this.#diagnostics.map((diagnostic) => ({ ...diagnostic }));
  }

  /** Hands over the diagnostics so far, and forgets them. */
  take(): Diagnostic[] {
    const taken = this.#diagnostics;
    this.#diagnostics = [];
    this.#byRule = undefined;
    return taken;
  }
}
