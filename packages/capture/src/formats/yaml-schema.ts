/** YAML's core types, and the tags that recorders add. No tag ever makes anything but plain data. */
import {
  CORE_SCHEMA,
  NOT_RESOLVED,
  binaryTag,
  intCoreTag,
  mapTag,
  mergeTag,
  seqTag,
  strTag,
  type MappingTagDefinition,
  type ScalarTagDefinition,
} from "js-yaml";

const string: ScalarTagDefinition<string> = {
  ...strTag,
  resolve(text) {
    // The library joins a quoted string from a piece for each escape, and V8 keeps those pieces, at
    // ten times the size, until a character is read.
    text.charCodeAt(0);
    return text;
  },
};

const integer: ScalarTagDefinition = {
  ...intCoreTag,
  resolve(text, ...rest) {
    const value = intCoreTag.resolve(text, ...rest);
    const losesDigits = value === NOT_RESOLVED || !Number.isSafeInteger(value);
    return losesDigits && /^[-+]?\d+$/.test(text) ? BigInt(text) : value;
  },
};

const binary: ScalarTagDefinition = {
  ...binaryTag,
  resolve: (base64) => Buffer.from(base64, "base64"),
};

/** Ruby writes a header's name as binary, and Python's key may be a tuple. */
function nameOf(key: unknown): unknown {
  if (Buffer.isBuffer(key)) return key.toString();
  return typeof key === "object" && key !== null ? "?" : key;
}

const mapping: MappingTagDefinition<Record<string, unknown>> = {
  ...mapTag,
  addPair: (holder, key, value) => mapTag.addPair(holder, nameOf(key), value),
};

/** Any other tag, such as `!!python/tuple` or `!ruby/object`, is passed over. */
const ANY_TAG = { tagName: "", matchByTagPrefix: true };

export const CASSETTE_SCHEMA = CORE_SCHEMA.withTags(
  [string, integer, mapping, mergeTag, binary],
  // Ruby writes `!binary` for the standard `!!binary`.
  { ...binary, tagName: "!binary" },
  [string, seqTag, mapping].map((tag) => ({ ...tag, ...ANY_TAG })),
);
