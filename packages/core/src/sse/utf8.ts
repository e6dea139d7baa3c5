/** A piece of a body. */
export type Chunk = Uint8Array | ArrayBuffer | string;

const encoder = new TextEncoder();

// `ignoreBOM` keeps a leading U+FEFF, which is content anywhere but at the start of a body.
// The type is written out, as without the DOM's types `TextDecoder` names only a value.
export const lenientUtf8: InstanceType<typeof TextDecoder> = new TextDecoder("utf-8", {
  ignoreBOM: true,
});

export function isChunk(value: unknown): value is Chunk {
  return typeof value === "string" || ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

/** Whether decoding `bytes` to `text` replaced anything. A U+FFFD that was really sent is no loss. */
export function wasMalformed(bytes: Uint8Array, text: string): boolean {
  if (!text.includes("\uFFFD")) return false;
  const again = encoder.encode(text);
  return again.length !== bytes.length || again.some((byte, position) => byte !== bytes[position]);
}

/** The length of the character of several bytes at a position, or 0 if there is no valid one. */
export function characterLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]!;
  const length = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  let code = lead & (0x7f >> length);
  for (let next = at + 1; next < at + length; next++) {
    if (bytes[next]! >> 6 !== 0b10) return 0;
    code = (code << 6) | (bytes[next]! & 0x3f);
  }
  // Longer than it need be, half a surrogate pair, or past the end of Unicode.
  const isForbidden =
    length === 3
      ? code < 0x800 || code >> 11 === 0x1b
      : length === 4 && (code < 0x10000 || code > 0x10ffff);
  return isForbidden ? 0 : length;
}

/** Turns the chunks of one body into bytes. */
export class ChunkEncoder {
  /** A string chunk may end between the halves of a character, and a lone half cannot be encoded. */
  #highSurrogate = "";

  encode(chunk: Chunk): Uint8Array {
    if (typeof chunk !== "string") return ArrayBuffer.isView(chunk) ? chunk : new Uint8Array(chunk);
    const text = this.#highSurrogate + chunk;
    const isSplit = (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;
    this.#highSurrogate = isSplit ? text.slice(-1) : "";
    return encoder.encode(isSplit ? text.slice(0, -1) : text);
  }
}
