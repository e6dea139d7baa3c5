const LF = 10;
const CR = 13;
const UTF8 = new TextDecoder();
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

  /** `line` is the line on which the chunk begins. Its reader has counted that already. */
  push(chunk: Uint8Array, line: number): void {
    if (chunk.length === 0) return;
    const afterCR = this.#pieces.at(-1)?.bytes.at(-1) === CR;
    while (this.#size > BYTES_KEPT) this.#size -= this.#pieces.shift()!.bytes.length;
    this.#pieces.push({
      bytes: Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length),
      line,
      afterCR,
    });
    this.#size += chunk.length;
  }

  /** The text of a line, as far as it has arrived, unless it has left the window. */
  text(line: number): string | undefined {
    const pieces = this.#pieces;
    if (pieces.length === 0 || line < pieces[0]!.line) return undefined;
    const parts: Buffer[] = [];
    const first = Math.max(
      0,
      pieces.findLastIndex((piece) => piece.line < line),
    );
    for (const piece of pieces.slice(first)) {
      if (piece.line > line) break;
      const starts = (piece.starts ??= lineStarts(piece));
      if (line - piece.line > starts.length) return undefined;
      parts.push(
        piece.bytes.subarray(starts[line - piece.line - 1] ?? 0, starts[line - piece.line]),
      );
    }
    const bytes = parts.length === 1 ? parts[0]! : Buffer.concat(parts);
    let end = bytes.length;
    if (bytes[end - 1] === LF) end--;
    if (bytes[end - 1] === CR) end--;
    return UTF8.decode(bytes.subarray(bytes[0] === LF ? 1 : 0, end));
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
    const byte = bytes[at];
    if (byte === CR || (byte === LF && !(at === 0 ? afterCR : bytes[at - 1] === CR)))
      starts.push(at + 1);
  }
  return starts;
}
