/** Whether a value is a JSON Schema, by the meta-schema of draft 2020-12. */
import { isObject, type Path } from "../support/values.js";

export interface Fault {
  path: Path;
  found: unknown;
  expected: string;
}

type Test = (found: unknown, path: Path) => Fault[];

const TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];

const simple =
  (expected: string, fits: (value: unknown) => boolean): Test =>
  (found, path) =>
    fits(found) ? [] : [{ path, found, expected }];

const matching = (expected: string, pattern: RegExp): Test =>
  simple(expected, (value) => typeof value === "string" && pattern.test(value));

const listOf =
  (expected: string, item: Test, least: number): Test =>
  (found, path) =>
    Array.isArray(found) && found.length >= least
      ? found.flatMap((each, index) => item(each, [...path, index]))
      : [{ path, found, expected }];

const distinct =
  (list: Test): Test =>
  (found, path) =>
    Array.isArray(found) && new Set(found).size < found.length
      ? [{ path, found, expected: "no entry twice" }]
      : list(found, path);

const mapOf =
  (item: Test): Test =>
  (found, path) =>
    isObject(found)
      ? Object.entries(found).flatMap(([key, each]) =>
          each === undefined ? [] : item(each, [...path, key]),
        )
      : [{ path, found, expected: "an object" }];

const listOr =
  (list: Test, other: Test): Test =>
  (found, path) =>
    (Array.isArray(found) ? list : other)(found, path);

const string = simple("a string", (value) => typeof value === "string");
const names = distinct(listOf("a list of property names", string, 0));
const typeName = simple(`one of ${TYPES.join(", ")}`, (value) => TYPES.includes(value as string));

const TESTS: Record<string, Test> = {
  "items contains additionalProperties propertyNames if then else not unevaluatedItems unevaluatedProperties contentSchema":
    metaSchemaFaults,
  "prefixItems allOf anyOf oneOf": listOf("a list of at least one schema", metaSchemaFaults, 1),
  "properties patternProperties dependentSchemas $defs definitions": mapOf(metaSchemaFaults),
  type: listOr(distinct(listOf("at least one type", typeName, 1)), typeName),
  required: names,
  dependentRequired: mapOf(names),
  dependencies: mapOf(listOr(names, metaSchemaFaults)),
  "enum examples": simple("a list", Array.isArray),
  "minimum maximum exclusiveMinimum exclusiveMaximum": simple("a number", Number.isFinite),
  multipleOf: simple("a number above 0", (value) => typeof value === "number" && value > 0),
  "minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties":
    simple("a whole number from 0", (value) => Number.isInteger(value) && (value as number) >= 0),
  "uniqueItems deprecated readOnly writeOnly": simple(
    "true or false",
    (value) => typeof value === "boolean",
  ),
  "title description pattern format contentEncoding contentMediaType $schema $ref $dynamicRef $comment":
    string,
  $id: matching("a URI with no fragment", /^[^#]*#?$/),
  "$anchor $dynamicAnchor": matching("a plain name", /^[a-z_][\w.-]*$/i),
};

const testByKeyword = new Map(
  Object.entries(TESTS).flatMap(([keywords, test]) =>
    keywords.split(" ").map((keyword) => [keyword, test] as const),
  ),
);

/** Keywords that the draft does not define may hold anything. */
export function metaSchemaFaults(found: unknown, path: Path): Fault[] {
  if (typeof found === "boolean") return [];
  if (!isObject(found)) return [{ path, found, expected: "a schema" }];
  return Object.entries(found).flatMap(([keyword, value]) =>
    value === undefined ? [] : (testByKeyword.get(keyword)?.(value, [...path, keyword]) ?? []),
  );
}
