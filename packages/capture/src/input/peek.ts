import { tooLarge } from "../limits.js";

export type Chunks = AsyncIterable<Uint8Array>;

/** The first bytes of an input, `length` or as many as `isEnough`, and the whole input again. */
export async function peek(
  input: Chunks,
  length: number,
  isEnough?: (head: Buffer) => boolean,
): Promise<{ head: Buffer; chunks: Chunks }> {
  const iterator = input[Symbol.asyncIterator]();
  const seen: Uint8Array[] = [];
  for (let size = 0; size < length;) {
    const next = await iterator.next();
    if (next.done) break;
    seen.push(next.value);
    size += next.value.length;
    if (isEnough?.(Buffer.concat(seen))) break;
  }
  async function* again(): Chunks {
    try {
      yield* seen.splice(0);
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head: Buffer.concat(seen), chunks: again() };
}

export async function* once(bytes: Uint8Array): Chunks {
  yield bytes;
}

/** All the bytes of an input, for a format that cannot be streamed. */
export async function readWhole(input: Chunks, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of input) {
    if ((size += chunk.length) > limit)
      throw tooLarge("a file that must be read whole, and is", limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
