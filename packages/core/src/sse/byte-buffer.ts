const SMALLEST = 256;
const LARGEST_KEPT = 4096;
const NO_BYTES = new Uint8Array(0);

/** Bytes that arrive in pieces. It copies them, so the caller may reuse its chunks. */
export class ByteBuffer {
  length = 0;
  #bytes = NO_BYTES;

  append(piece: Uint8Array): void {
    const length = this.length + piece.length;
    if (length > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(SMALLEST, length, this.#bytes.length * 2));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(piece, this.length);
    this.length = length;
  }

  /** Empties the buffer. The bytes returned are good until the next `append`. */
  take(): Uint8Array {
    const bytes = this.#bytes.subarray(0, this.length);
    if (this.#bytes.length > LARGEST_KEPT) this.#bytes = NO_BYTES;
    this.length = 0;
    return bytes;
  }
}
