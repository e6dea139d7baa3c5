import { Diagnostics } from "../support/diagnostics.js";
import type { ErrorRule, WarningRule } from "../rules/catalogue.js";
import type { Path } from "../support/values.js";
import { show, showPath } from "../support/wording.js";
import { fieldsOf } from "./outline.js";

/** A list whose every message has one form: found this, at that place; expected the other. */
export class Findings extends Diagnostics {
  readonly #tools: unknown[];
  readonly #pathInInput: (path: Path) => Path;

  /** `pathInInput` is for a body that was made from input of another shape. */
  constructor(body: unknown, pathInInput = (path: Path): Path => path) {
    super();
    const { tools } = fieldsOf(body);
    this.#tools = Array.isArray(tools) ? tools : [];
    this.#pathInInput = pathInInput;
  }

  error(rule: ErrorRule, path: Path, found: string, expected: string): void {
    this.fail(rule, this.#placed(found, path), expected, this.#pathInInput(path));
  }

  warning(rule: WarningRule, path: Path, found: string, expected: string): void {
    this.warn(rule, this.#placed(found, path), expected, this.#pathInInput(path));
  }

  #placed(found: string, path: Path): string {
    const { name } = fieldsOf(path[0] === "tools" && this.#tools[path[1] as number]);
    const tool =
      typeof name === "string" && path[2] !== "name" ? `, in the tool ${show(name)}` : "";
    return `${found} at ${showPath(this.#pathInInput(path))}${tool}`;
  }
}
