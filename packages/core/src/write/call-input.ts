import { TextBuffer } from "../support/text-buffer.js";
import { isObject, tryParse } from "../support/values.js";
import { WriteError } from "./event-response.js";

/** Follows a call's JSON as its pieces come, to tell as early as possible that it is one whole object. */
export class CallInput {
  /** `broken` is for good: no further piece can make it one object. */
  state: "blank" | "open" | "whole" | "broken" = "blank";
  /** How many characters it keeps. */
  size = 0;

  readonly #maxDepth: number;
  #text = new TextBuffer();
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  constructor(maxDepth: number) {
    this.#maxDepth = maxDepth;
  }

  /** Gives whether the piece matters. White space around the object does not. */
  add(piece: string): boolean {
    if (this.state !== "open" && /^[ \t\r\n]*$/.test(piece)) return false;
    if (this.state === "blank") this.state = "open";
    if (this.state === "whole") this.state = "broken";
    if (this.state === "broken") return true;

    this.#text.append(piece);
    this.size += piece.length;
    if (this.#closes(piece)) {
      this.state = isObject(tryParse(this.#text.text())) ? "whole" : "broken";
      this.#text = new TextBuffer();
      this.size = 0;
    }
    return true;
  }

  #closes(piece: string): boolean {
    let closes = false;
    for (let at = 0; at < piece.length; at++) {
      const character = piece[at];
      if (this.#isEscaped) this.#isEscaped = false;
      else if (character === '"') this.#isInString = !this.#isInString;
      else if (this.#isInString) this.#isEscaped = character === "\\";
      else if (character === "}" || character === "]") closes ||= --this.#depth <= 0;
      else if ((character === "{" || character === "[") && ++this.#depth > this.#maxDepth)
        throw new WriteError(`A tool call's input is nested deeper than ${this.#maxDepth} levels.`);
    }
    return closes;
  }
}
