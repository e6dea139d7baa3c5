import { parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import type { Path } from "../json.js";

export interface Span {
  start: number;
  end: number;
}

const spanOf = (node: Node | undefined): Span | undefined =>
  node && { start: node.offset, end: node.offset + node.length };

/** Finds values, and syntax errors, in a JSON text. It does no work until it is asked. */
export class JsonSpans {
  readonly #text: string;
  readonly #errors: ParseError[] = [];
  #root: Node | undefined | null = null;

  constructor(text: string) {
    this.#text = text;
  }

  /** The value at a path. For one that is missing, the nearest value around it. */
  at(path: Path): Span | undefined {
    return spanOf(this.#along(path).at(-1));
  }

  /** The value at a path, and nothing if it is missing. */
  exactlyAt(path: Path): Span | undefined {
    return spanOf(this.#along(path)[path.length]);
  }

  /** The source text of the value at a path. Unlike the parsed value, it has all its digits. */
  textAt(path: Path): string {
    if (path.length === 0) return this.#text;
    const span = this.exactlyAt(path);
    return span ? this.#text.slice(span.start, span.end) : "";
  }

  firstError(): (Span & { problem: string }) | undefined {
    this.#tree();
    const [first] = this.#errors;
    const problem =
      first &&
      printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
    return first && { start: first.offset, end: first.offset + first.length, problem: problem! };
  }

  /** The root, and the value after each step that can be taken. */
  #along(path: Path): Node[] {
    const nodes: Node[] = [];
    for (let node = this.#tree(); node;) {
      const step = path[nodes.push(node) - 1];
      if (step === undefined) break;
      // Of two fields with one name the last counts, as in `JSON.parse`.
      node =
        node.type === "array"
          ? node.children?.[Number(step)]
          : node.children?.findLast(({ children }) => children?.[0]?.value === step)?.children?.[1];
    }
    return nodes;
  }

  #tree(): Node | undefined {
    if (this.#root !== null) return this.#root;
    try {
      return (this.#root = parseTree(this.#text, this.#errors, { disallowComments: true }));
    } catch {
      // The parser recurses, so very deep JSON gets no marker.
      return (this.#root = undefined);
    }
  }
}
