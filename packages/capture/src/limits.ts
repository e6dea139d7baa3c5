import { Refusal } from "./found.js";

const MEBI = 2 ** 20;

/** For formats that must be read whole, and for one line of JSON. */
export const WHOLE_FILE_BYTES = 128 * MEBI;
/** Parsing YAML takes many times its size in memory. */
export const YAML_BYTES = 32 * MEBI;
/** How far the `yaml` library may expand aliases, by its own count. */
export const YAML_ALIASES = 1000;
/** Data may always decompress to this size. A streamed file may go on, up to the ratio. */
export const DECOMPRESSED_BYTES = 128 * MEBI;
export const DECOMPRESSION_RATIO = 100;

export function tooLarge(what: string, limit: number): Refusal {
  return new Refusal(
    "limit-file-size",
    `Found ${what} larger than the limit of ${limit / MEBI} MiB.`,
  );
}

export function tooCompressed(): Refusal {
  const limit = `${DECOMPRESSED_BYTES / MEBI} MiB, or ${DECOMPRESSION_RATIO} times its size for a streamed file`;
  return new Refusal(
    "limit-decompressed-size",
    `Found data that decompresses past the limit of ${limit}.`,
  );
}
