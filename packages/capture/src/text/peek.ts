export type Chunks = AsyncIterable<Uint8Array>;

/** The first bytes of an input, at least `length` unless it is shorter, and the whole input again. */
export async function peek(
  input: Chunks,
  length: number,
): Promise<{ head: Buffer; chunks: Chunks }> {
  const iterator = input[Symbol.asyncIterator]();
  const seen: Uint8Array[] = [];
  for (let size = 0; size < length;) {
    const next = await iterator.next();
    if (next.done) break;
    seen.push(next.value);
    size += next.value.length;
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
