const PIECES_PER_JOIN = 128;
/** Beside a piece this long a node is small, and copying it would gain nothing. */
const LONG_PIECE = 512;

/**
 * Text that grows by small pieces. A bare `text += piece` keeps a node and a string alive for each
 * piece, several times the size of the text itself, so pieces are joined in batches.
 */
export class TextBuffer {
  /** The text is this, and then the pieces. Only the buffer changes either. */
  joined: string;
  /** Replaced by a new list whenever they are joined. */
  pieces: string[] = [];

  constructor(initial = "") {
    this.joined = initial;
  }

  append(piece: string): void {
    if (piece.length > LONG_PIECE) this.joined = this.text() + piece;
    else if (piece !== "" && this.pieces.push(piece) === PIECES_PER_JOIN) this.text();
  }

  /** The text so far, in its most compact form. */
  text(): string {
    if (this.pieces.length > 0) {
      this.joined += this.pieces.join("");
      this.pieces = [];
    }
    return this.joined;
  }
}
