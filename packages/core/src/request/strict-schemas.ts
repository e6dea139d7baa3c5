/** The schemas that the API compiles to a grammar: those of strict tools and of the output format. */
import { isObject, type Path } from "../support/values.js";
import { show } from "../support/wording.js";
import type { Findings } from "./findings.js";
import { fieldsOf, type Outline, type Placed } from "./outline.js";

const MOST_STRICT_TOOLS = 20;
const MOST_OPTIONAL = 24;
const MOST_UNIONS = 16;
const UNSUPPORTED = [
  "oneOf",
  "not",
  "minimum",
  "maximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "maxItems",
];

function childrenOf({ value, path }: Placed, keywords: string[]): { value: unknown; path: Path }[] {
  return keywords.flatMap((keyword) => {
    const held = value[keyword];
    if (Array.isArray(held))
      return held.map((each: unknown, index) => ({ value: each, path: [...path, keyword, index] }));
    if (keyword === "items")
      return held === undefined ? [] : [{ value: held, path: [...path, keyword] }];
    return Object.entries(fieldsOf(held)).map(([key, each]) => ({
      value: each,
      path: [...path, keyword, key],
    }));
  });
}

const INNER = ["properties", "items", "anyOf", "allOf", "oneOf"];
const innerSchemas = (schema: Placed): Placed[] =>
  childrenOf(schema, INNER).filter((child): child is Placed => isObject(child.value));

function resolve(root: Placed, reference: unknown): Placed[] {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return [];
  const steps = reference
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const value = steps.reduce<unknown>((holder, step) => fieldsOf(holder)[step], root.value);
  return isObject(value) ? [{ value, path: [...root.path, ...steps] }] : [];
}

/** Every schema that the root uses, once each. Reports a reference back to one that contains it. */
function reachable(root: Placed, findings: Findings): Placed[] {
  const found = new Map<unknown, Placed>();
  const open = new Set<unknown>();
  // A chain of references can be longer than the call stack is deep.
  const stack: [Placed, Placed[]][] = [];
  const enter = (schema: Placed): void => {
    found.set(schema.value, schema);
    open.add(schema.value);
    stack.push([schema, [...innerSchemas(schema), ...resolve(root, schema.value.$ref)].reverse()]);
  };
  enter(root);
  while (stack.length > 0) {
    const [schema, waiting] = stack.at(-1)!;
    const next = waiting.pop();
    if (!next) open.delete(stack.pop()![0].value);
    else if (open.has(next.value))
      findings.error(
        "strict-schema-recursive",
        [...schema.path, "$ref"],
        "a circular reference",
        "a schema that does not contain itself",
      );
    else if (!found.has(next.value)) enter(next);
  }
  return [...found.values()];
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
  for (const keyword of UNSUPPORTED.filter((each) => each in value)) {
    findings.warning(
      "strict-schema-keyword",
      [...path, keyword],
      "a keyword that cannot be enforced",
      "it to be moved into the description",
    );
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
  const schemas = roots.flatMap((root) => reachable(root, findings));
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
