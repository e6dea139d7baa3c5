import { findNodeAtLocation, parseTree, type Node, type ParseError } from "jsonc-parser";

export interface Span {
  start: number;
  end: number;
}

/** Past this, a tree of positions costs more than a marker is worth. */
const LONGEST_INDEXED = 8 * 2 ** 20;

/** Finds values, and syntax errors, in a JSON text. */
export class JsonSpans {
  readonly #root: Node | undefined;
  readonly #errors: ParseError[] = [];

  constructor(text: string) {
    try {
      if (text.length <= LONGEST_INDEXED)
        this.#root = parseTree(text, this.#errors, { disallowComments: true });
    } catch {
      // The parser recurses, so very deep JSON gets no marker.
    }
  }

  /** The value at a path. For one that is missing, the nearest value around it. */
  at(path: (string | number)[]): Span | undefined {
    for (let length = path.length; this.#root && length >= 0; length--) {
      const node = findNodeAtLocation(this.#root, path.slice(0, length));
      if (node) return { start: node.offset, end: node.offset + node.length };
    }
    return undefined;
  }

  firstError(): Span | undefined {
    const [error] = this.#errors;
    return error && { start: error.offset, end: error.offset + error.length };
  }
}
