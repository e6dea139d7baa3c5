/** A piece of a body. */
export type Chunk = Uint8Array | ArrayBuffer | string;

const encoder = new TextEncoder();

// `ignoreBOM` keeps a leading U+FEFF, which is content anywhere but at the start of a body.
export const lenientUtf8 = new TextDecoder("utf-8", { ignoreBOM: true });
export const strictUtf8 = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });

export function isChunk(value: unknown): value is Chunk {
  return typeof value === "string" || ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

/** Whether decoding `bytes` to `text` replaced anything. A U+FFFD that was really sent is no loss. */
export function wasMalformed(bytes: Uint8Array, text: string): boolean {
  if (!text.includes("\uFFFD")) return false;
  const again = encoder.encode(text);
  return again.length !== bytes.length || again.some((byte, position) => byte !== bytes[position]);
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
