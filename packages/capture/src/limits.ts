import { Refusal } from "./found.js";

const MEBI = 2 ** 20;

/** For formats that must be read whole, and for one line of JSON. */
export const WHOLE_FILE_BYTES = 128 * MEBI;
/** How many copies aliases may make of one value, and how large all their copies may be. */
export const YAML_ALIASES = 1000;
export const YAML_ALIAS_BYTES = WHOLE_FILE_BYTES;
export const YAML_DEPTH = 1000;
/** Data may always decompress to this size. A streamed file may go on, up to the ratio. */
export const DECOMPRESSED_BYTES = 128 * MEBI;
export const DECOMPRESSION_RATIO = 100;
/** How deep in a document traffic is looked for, and within how many strings and encodings. */
export const SEARCH_DEPTH = 200;
export const WRAPPINGS = 8;

export function tooLarge(what: string, limit: number): Refusal {
  return new Refusal(
    "limit-file-size",
    `Found ${what} larger than the limit of ${limit / MEBI} MiB.`,
  );
}

export function tooManyAliases(): Refusal {
  const limit = `${YAML_ALIASES} copies of a value, or ${YAML_ALIAS_BYTES / MEBI} MiB in all`;
  return new Refusal(
    "limit-yaml-aliases",
    `Found YAML aliases that expand past the limit of ${limit}.`,
  );
}

export function yamlTooDeep(): Refusal {
  return new Refusal(
    "limit-depth",
    `Found YAML nested deeper than the limit of ${YAML_DEPTH} levels.`,
  );
}

export function tooCompressed(): Refusal {
  const limit = `${DECOMPRESSED_BYTES / MEBI} MiB, or ${DECOMPRESSION_RATIO} times the file's size`;
  return new Refusal(
    "limit-decompressed-size",
    `Found data that decompresses past the limit of ${limit}.`,
  );
}

export function searchedTooDeep(): Refusal {
  return new Refusal(
    "limit-depth",
    `Found values nested deeper than ${SEARCH_DEPTH} levels, or wrapped more than ${WRAPPINGS} times, so the rest of them was not searched.`,
  );
}
