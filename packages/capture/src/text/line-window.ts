const LF = 10;
const CR = 13;
const BYTES_KEPT = 16 * 2 ** 20;

interface Piece {
  bytes: Buffer;
  /** The line on which its first byte stands. */
  line: number;
  /** Whether the byte before it is a CR, to which a leading LF belongs. */
  afterCR: boolean;
  starts?: number[];
}

/** The latest lines of an input that may be too large to keep, so that findings can quote them. */
export class LineWindow {
  readonly #pieces: Piece[] = [];
  #size = 0;
  #line: number;
  #afterCR = false;

  constructor(firstLine = 1) {
    this.#line = firstLine;
  }

  push(chunk: Uint8Array): void {
    if (chunk.length === 0) return;
    while (this.#size > BYTES_KEPT) this.#size -= this.#pieces.shift()!.bytes.length;
    const piece = {
      bytes: Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length),
      line: this.#line,
      afterCR: this.#afterCR,
    };
    this.#pieces.push(piece);
    this.#size += chunk.length;
    this.#line += lineStarts(piece).length;
    this.#afterCR = chunk.at(-1) === CR;
  }

  /** The text of a line, as far as it has arrived, unless it has left the window. */
  text(line: number): string | undefined {
    const pieces = this.#pieces;
    if (line > this.#line || pieces.length === 0 || line < pieces[0]!.line) return undefined;
    const parts: Buffer[] = [];
    const first = Math.max(
      0,
      pieces.findLastIndex((piece) => piece.line < line),
    );
    for (const piece of pieces.slice(first)) {
      if (piece.line > line) break;
      const starts = (piece.starts ??= lineStarts(piece));
      parts.push(
        piece.bytes.subarray(starts[line - piece.line - 1] ?? 0, starts[line - piece.line]),
      );
    }
    return new TextDecoder().decode(Buffer.concat(parts)).replace(/^\n|\r?\n?$/g, "");
  }
}

/** The position after each line end. */
function lineStarts({ bytes, afterCR }: Piece): number[] {
  const starts: number[] = [];
  if (!afterCR && !bytes.includes(CR)) {
    for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) starts.push(at + 1);
    return starts;
  }
  for (let at = 0; at < bytes.length; at++) {
    const followsCR = at === 0 ? afterCR : bytes[at - 1] === CR;
    if (bytes[at] === CR || (bytes[at] === LF && !followsCR)) starts.push(at + 1);
  }
  return starts;
}
