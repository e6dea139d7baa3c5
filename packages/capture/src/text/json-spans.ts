import {
  findNodeAtLocation,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from "jsonc-parser";
import type { Path } from "../json.js";

export interface Span {
  start: number;
  end: number;
}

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
    const root = this.#tree();
    for (let length = path.length; root && length >= 0; length--) {
      const node = findNodeAtLocation(root, path.slice(0, length));
      if (node) return { start: node.offset, end: node.offset + node.length };
    }
    return undefined;
  }

  /** The source text of the value at a path. Unlike the parsed value, it has all its digits. */
  textAt(path: Path): string {
    const span = this.at(path);
    return this.#text.slice(span?.start, span?.end);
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
