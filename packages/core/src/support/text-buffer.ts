const PIECES_PER_JOIN = 128;
/** Beside a piece this long a node is small, and copying it would gain nothing. */
const LONG_PIECE = 512;

/**
 * Text that grows by small pieces. A bare `text += piece` keeps a node and a string alive for each
 * piece, several times the size of the text itself, so pieces are joined in batches.
 */
export class TextBuffer {
  #joined: string;
  #pieces: string[] = [];
  /** The first `#peeked` pieces, concatenated for `peek`. */
  #recent = "";
  #peeked = 0;

  constructor(initial = "") {
    this.#joined = initial;
  }

  append(piece: string): void {
    if (piece.length > LONG_PIECE) this.#joined = this.text() + piece;
    else if (piece !== "" && this.#pieces.push(piece) === PIECES_PER_JOIN) this.#join();
  }

  /** The text so far, cheap enough to ask for after every piece. */
  peek(): string {
    while (this.#peeked < this.#pieces.length) this.#recent += this.#pieces[this.#peeked++];
    return this.#joined + this.#recent;
  }

  /** The text so far, in its most compact form. */
  text(): string {
    this.#join();
    return this.#joined;
  }

  #join(): void {
    if (this.#pieces.length === 0) return;
    this.#joined += this.#pieces.join("");
    this.#pieces = [];
    this.#recent = "";
    this.#peeked = 0;
  }
}
