/** The schemas that the API compiles to a grammar: those of strict tools and of the output format. */
import { isObject, type JsonObject } from "../support/values.js";
import { show } from "../support/wording.js";
import type { Findings } from "./findings.js";
import { fieldsOf, listOf, type Outline, type Placed } from "./outline.js";
import { childrenOf, usedSchemas } from "./schema-walk.js";

const MOST_STRICT_TOOLS = 20;
const MOST_OPTIONAL = 24;
const MOST_UNIONS = 16;
const UNSUPPORTED = [
  "oneOf",
  "not",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "maxItems",
  "uniqueItems",
  "contains",
  "patternProperties",
];
const FORMATS = "date-time time date duration email hostname uri ipv4 ipv6 uuid".split(" ");
const TYPING = ["type", "anyOf", "allOf", "oneOf", "$ref", "enum", "const"];

/** A backreference, a word boundary or a lookaround, outside any escape or character class. */
function isBeyondGrammar(pattern: string): boolean {
  let isInClass = false;
  for (const [token] of pattern.matchAll(/\\.|\(\?<?[=!]|[[\]]/gs)) {
    if (token === "[" || token === "]") isInClass = token === "[";
    else if (!isInClass && /^(\(|\\[1-9bBk])/.test(token)) return true;
  }
  return false;
}

/** For keywords of which only some uses are supported: what is expected, if this use is not. */
function limitsOn({
  type,
  minItems,
  format,
  pattern,
  $ref,
  enum: options,
}: JsonObject): JsonObject {
  return {
    minItems: typeof minItems === "number" && minItems > 1 && "minItems of 0 or 1",
    format:
      typeof format === "string" && !FORMATS.includes(format) && `one of ${FORMATS.join(", ")}`,
    pattern:
      typeof pattern === "string" &&
      isBeyondGrammar(pattern) &&
      "no backreference, lookaround or word boundary",
    $ref: typeof $ref === "string" && !$ref.startsWith("#") && "a reference within the schema",
    enum: listOf(options).some((option) => typeof option === "object" && option !== null)
      ? "only strings, numbers, booleans and null"
      : options && Array.isArray(type) && "an anyOf in place of an enum with a list of types",
  };
}

function checkOne(schema: Placed, findings: Findings): void {
  const { value, path } = schema;
  if ([value.type].flat().includes("object") && value.additionalProperties !== false) {
    findings.error(
      "strict-schema-open",
      [...path, "additionalProperties"],
      show(value.additionalProperties),
      "false",
    );
  }
  for (const child of childrenOf(schema, ["properties"])) {
    if (!isObject(child.value))
      findings.error(
        "strict-schema-untyped",
        child.path,
        show(child.value),
        "a schema with a type",
      );
  }
  if (TYPING.every((keyword) => value[keyword] === undefined))
    findings.error("strict-schema-untyped", path, "a schema with no type", "one with a type");
  for (const keyword of UNSUPPORTED.filter((each) => value[each] !== undefined)) {
    findings.warning(
      "strict-schema-keyword",
      [...path, keyword],
      `${keyword}, which cannot be enforced,`,
      keyword === "oneOf" ? "anyOf" : "it to be moved into the description",
    );
  }
  for (const [keyword, expected] of Object.entries(limitsOn(value))) {
    if (typeof expected === "string")
      findings.warning("strict-schema-keyword", [...path, keyword], show(value[keyword]), expected);
  }
}

export function checkStrictSchemas({ tools, format }: Outline, findings: Findings): void {
  const strict = tools.filter(({ value }) => value.strict === true);
  const roots = [
    ...strict.map(({ value, path }) => ({
      value: value.input_schema,
      path: [...path, "input_schema"],
    })),
    ...(format ? [{ value: format.value.schema, path: [...format.path, "schema"] }] : []),
  ].filter((root): root is Placed => isObject(root.value));
  const used = roots.map(usedSchemas);
  for (const { path } of used.flatMap(({ circular }) => circular))
    findings.error(
      "strict-schema-recursive",
      [...path, "$ref"],
      "a circular reference",
      "a schema that does not contain itself",
    );
  const schemas = used.flatMap((each) => each.schemas);
  for (const schema of schemas) checkOne(schema, findings);

  const parameters = schemas.flatMap((schema) => {
    const required = new Set([schema.value.required].flat());
    return childrenOf(schema, ["properties"]).map((each) => ({
      ...each,
      isOptional: !required.has(each.path.at(-1)),
    }));
  });
  const optional = parameters.filter(({ isOptional }) => isOptional);
  const unions = parameters.filter(
    ({ value }) => fieldsOf(value).anyOf || Array.isArray(fieldsOf(value).type),
  );
  const counted = [
    ["strict tools", strict, MOST_STRICT_TOOLS],
    ["optional parameters", optional, MOST_OPTIONAL],
    ["parameters with union types", unions, MOST_UNIONS],
  ] as const;
  for (const [what, items, most] of counted) {
    if (items.length > most)
      findings.error(
        "strict-too-many",
        items[most]!.path,
        `${items.length} ${what}, the first too many`,
        `at most ${most} in a request`,
      );
    else if (items.length === most && items !== strict)
      findings.warning(
        "strict-schema-complex",
        items[most - 1]!.path,
        `${most} ${what}, the last`,
        "fewer, as the API may fail to compile this many",
      );
  }
}
