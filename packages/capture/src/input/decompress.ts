import { Readable, pipeline } from "node:stream";
import * as zlib from "node:zlib";
import { Refusal } from "../found.js";
import { DECOMPRESSED_BYTES, DECOMPRESSION_RATIO, tooCompressed } from "../limits.js";
import type { Chunks } from "./peek.js";

const startsWith = (bytes: Uint8Array, ...magic: number[]): boolean =>
  magic.every((byte, position) => bytes[position] === byte);

export const isGzip = (bytes: Uint8Array): boolean => startsWith(bytes, 0x1f, 0x8b);

function refusalFor(error: unknown): unknown {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (code === "ERR_BUFFER_TOO_LARGE") return tooCompressed();
  if (!/^(Z_|ERR__)/.test(code)) return error;
  return new Refusal(
    "capture-unreadable",
    `Found compressed data that is damaged (${message}); expected it whole.`,
  );
}

export async function* gunzip(input: Chunks): Chunks {
  const inflater = zlib.createGunzip({ chunkSize: 65_536 });
  // A failure on either side reaches the loop below.
  pipeline(Readable.from(input), inflater, () => {});
  let size = 0;
  try {
    for await (const chunk of inflater as Chunks) {
      size += chunk.length;
      if (size > Math.max(DECOMPRESSED_BYTES, DECOMPRESSION_RATIO * inflater.bytesWritten))
        throw tooCompressed();
      yield chunk;
    }
  } catch (error) {
    throw refusalFor(error);
  }
}

const isPlain = (bytes: Buffer): boolean =>
  /^(\xEF\xBB\xBF)?\s*(\{\s*"|\[|<|:|event:|data:|$)|^\0\0[^]{10,80}:\w+-type/.test(
    bytes.toString("latin1", 0, 200),
  );

/**
 * A recorded body, decompressed. Recorders often keep `content-encoding` on a body that they have
 * already decoded, so the bytes decide, and the header only where they cannot: brotli has no mark.
 */
export function decompressBody(bytes: Buffer, contentEncoding = ""): Buffer {
  const options = { maxOutputLength: DECOMPRESSED_BYTES };
  if (startsWith(bytes, 0x28, 0xb5, 0x2f, 0xfd)) {
    throw new Refusal(
      "capture-unreadable",
      "Found a body compressed with zstd; expected gzip, deflate, brotli or none.",
    );
  }
  try {
    if (isGzip(bytes) || (bytes[0] === 0x78 && bytes.length > 2 && bytes.readUInt16BE() % 31 === 0))
      return zlib.unzipSync(bytes, options);
    return /\bbr\b/i.test(contentEncoding) && !isPlain(bytes)
      ? zlib.brotliDecompressSync(bytes, options)
      : bytes;
  } catch (error) {
    throw refusalFor(error);
  }
}
