import type { Capture } from "#capture";
import { toJson } from "#core";
import { plural } from "../../terminal.js";
import type { TextId } from "./data.js";

const LONGEST_TEXT = 1_000_000;

/** The captured texts of a page. They are masked before they come here. */
export class Texts {
  readonly all: string[] = [];
  /** Their length in all. */
  size = 0;
  readonly #ofFile = new Map<string, TextId>();

  add(text: string): TextId {
    const rest = text.length - LONGEST_TEXT;
    return this.addWhole(
      rest > 0
        ? `${text.slice(0, LONGEST_TEXT)}\n… Cut here: ${plural(rest, "more character")} in the capture.`
        : text,
    );
  }

  addWhole(text: string): TextId {
    let id = this.#ofFile.get(text);
    if (id === undefined) {
      // A copy, since a slice keeps all of its source alive.
      const copy = structuredClone(text);
      this.#ofFile.set(copy, (id = this.all.push(copy) - 1));
      this.size += text.length;
    }
    return id;
  }

  addJson(value: unknown): TextId {
    return this.add(toJson(value, 2));
  }

  /** Masks a file's texts again, as a later exchange may have shown what is a credential. */
  endFile(capture: Capture): void {
    for (const [text, id] of this.#ofFile) this.all[id] = capture.mask(text);
    this.#ofFile.clear();
  }
}
