/**
 * Reads one JSON object in pieces, and shows what there is of it. What it shows only ever grows: a
 * number appears once it is whole, a key once its value begins, and a string as it comes, but never
 * half an escape or half a surrogate pair. At anything that is not JSON it stops growing.
 *
 * `@streamparser/json` 0.0.26 does not keep those laws. It shows `12` on the way to `1234`, rounds
 * large integers and changes the values that it has given out, and it weighs 6 KB gzipped.
 */
import { put, tryParse, type JsonObject } from "../support/values.js";
import { isEndangered } from "../decode/json.js";

/** An object or a list that is still open. It holds the members that are whole. */
interface Open {
  members: JsonObject | unknown[];
  /** In an object: the key of the member being read. */
  key: string | undefined;
  /** What copying it costs, counted in list items. */
  weight: number;
}

// oxlint-disable-next-line no-control-regex -- JSON does not allow them in strings
const PLAIN_TEXT = /[^"\\\0-\x1F]+/y;
const SCALAR_TEXT = /[\w.+-]+/y;
/**
 * Each preview copies what is open, which for one huge list is quadratic. So past this weight a new
 * preview is made only once enough input has come to pay for it.
 */
const FREE_WEIGHT = 2048;
const WEIGHT_PER_CHARACTER = 16;
const WEIGHT_OF_KEY = 16;
const SPACE = " \t\n\r";

export class PartialJson {
  readonly #maxDepth: number;
  readonly #open: Open[] = [];
  /** The characters that may come next, between tokens. `v` stands for the start of any value. */
  #expected = "{";
  /** The string being read. */
  #text: string | undefined;
  /** A last high surrogate of that string, held back until its other half comes. */
  #held = "";
  /** The escape, number or word being read. */
  #token = "";
  #shown: JsonObject = {};
  /** Characters written since `#shown` was made. */
  #unshown = 0;
  #isStale = false;
  #isOver = false;

  constructor(maxDepth: number) {
    this.#maxDepth = maxDepth;
  }

  write(piece: string): void {
    this.#unshown += piece.length;
    for (let at = 0; at < piece.length && !this.#isOver;) {
      at = this.#text === undefined ? this.#readStructure(piece, at) : this.#readString(piece, at);
    }
  }

  /** The object so far. Later writes never change it, and it shares whatever is whole. */
  value(): JsonObject {
    if (!this.#isStale) return this.#shown;
    const weight = this.#open.reduce((sum, open) => sum + open.weight, 0);
    if (weight > FREE_WEIGHT + this.#unshown * WEIGHT_PER_CHARACTER) return this.#shown;
    this.#isStale = false;
    this.#unshown = 0;
    let inner: unknown = this.#text;
    for (const { members, key } of this.#open.toReversed()) {
      if (Array.isArray(members)) inner = members.concat(inner === undefined ? [] : [inner]);
      else
        inner =
          inner === undefined || key === undefined ? { ...members } : { ...members, [key]: inner };
    }
    return (this.#shown = inner as JsonObject);
  }

  #readString(piece: string, at: number): number {
    const character = piece[at]!;
    if (this.#token !== "" || character === "\\") {
      this.#token += character;
      if (this.#token.length < (this.#token[1] === "u" ? 6 : 2)) return at + 1;
      const unescaped = tryParse(`"${this.#token}"`);
      this.#token = "";
      if (typeof unescaped === "string") this.#addText(unescaped);
      else this.#isOver = true;
      return at + 1;
    }
    if (character === '"') {
      this.#endString();
      return at + 1;
    }
    PLAIN_TEXT.lastIndex = at;
    if (PLAIN_TEXT.test(piece)) this.#addText(piece.slice(at, PLAIN_TEXT.lastIndex));
    else this.#isOver = true;
    return PLAIN_TEXT.lastIndex;
  }

  #addText(more: string): void {
    const endsInHalf = (more.charCodeAt(more.length - 1) & 0xfc00) === 0xd800;
    this.#text += this.#held + (endsInHalf ? more.slice(0, -1) : more);
    this.#held = endsInHalf ? more.slice(-1) : "";
    this.#isStale ||= !this.#isAtKey();
  }

  #endString(): void {
    const [text, innermost] = [this.#text + this.#held, this.#open.at(-1)!];
    this.#text = undefined;
    this.#held = "";
    if (!this.#isAtKey()) return this.#addMember(text);
    // A repeated key would replace a value that has been shown.
    this.#isOver = Object.hasOwn(innermost.members, text);
    innermost.key = text;
    this.#expected = ":";
  }

  #readStructure(piece: string, at: number): number {
    const character = piece[at]!;
    const expectsValue = this.#expected.startsWith("v");
    SCALAR_TEXT.lastIndex = at;
    if (expectsValue && SCALAR_TEXT.test(piece)) {
      this.#token += piece.slice(at, SCALAR_TEXT.lastIndex);
      return SCALAR_TEXT.lastIndex;
    }
    if (this.#token !== "") {
      this.#endScalar();
      return at;
    }
    if (SPACE.includes(character)) return at + 1;
    if (character !== "v" && this.#expected.includes(character)) this.#readMark(character);
    else this.#isOver = true;
    return at + 1;
  }

  #endScalar(): void {
    const [token, value] = [this.#token, tryParse(this.#token)];
    this.#token = "";
    if (value === undefined) this.#isOver = true;
    else this.#addMember(isEndangered(token) ? token : value);
  }

  #readMark(mark: string): void {
    const innermost = this.#open.at(-1);
    if (mark === '"') {
      this.#text = "";
      this.#isStale ||= !this.#isAtKey();
    } else if (mark === "{" || mark === "[") {
      this.#isOver = this.#open.length >= this.#maxDepth;
      if (!this.#isOver)
        this.#open.push({ members: mark === "{" ? {} : [], key: undefined, weight: 0 });
      this.#expected = mark === "{" ? '"}' : 'v"{[]';
      this.#isStale = true;
    } else if (mark === "}" || mark === "]") {
      this.#open.pop();
      this.#addMember(innermost!.members);
    } else {
      this.#expected = this.#isAtKey() ? '"' : 'v"{[';
    }
  }

  #isAtKey(): boolean {
    const { members, key } = this.#open.at(-1)!;
    return key === undefined && !Array.isArray(members);
  }

  #addMember(value: unknown): void {
    const innermost = this.#open.at(-1);
    this.#isStale = innermost !== undefined;
    if (!innermost) {
      this.#shown = value as JsonObject;
      this.#isOver = true;
    } else if (Array.isArray(innermost.members)) {
      innermost.weight = innermost.members.push(value);
      this.#expected = ",]";
    } else {
      put(innermost.members, innermost.key!, value);
      innermost.key = undefined;
      innermost.weight += WEIGHT_OF_KEY;
      this.#expected = ",}";
    }
  }
}
