import { Validator } from "@cfworker/json-schema";
import type { Diagnostic } from "#core";
import { diagnostic } from "../found.js";
import { at, isObject, listAt, quote, type Path } from "../json.js";

/** The first way in which a value misses a schema. A schema that cannot be used proves nothing. */
export function misfit(schema: unknown, value: unknown): { path: Path; why: string } | undefined {
  if (!isObject(schema)) return undefined;
  try {
    const { errors } = new Validator(withoutPatterns(schema) as object, "2020-12").validate(value);
    // The errors run from the outside in, and those of a container only say that a part failed.
    const error =
      errors.find(({ keyword }) => !/^(properties|items|prefixItems|\$ref|allOf)$/.test(keyword)) ??
      errors[0];
    if (!error) return undefined;
    const steps = error.instanceLocation
      .split("/")
      .slice(1)
      .map((step) => decodeURI(step).replaceAll("~1", "/").replaceAll("~0", "~"));
    return {
      path: steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
      why: error.error.replace(/\.$/, "").slice(0, 200),
    };
  } catch {
    return undefined;
  }
}

/** A repeated group with a repeat or a choice inside, which can take exponential time to match. */
const MAY_EXPLODE = /\([^)]*[*+}|][^)]*\)[*+{]|\)\)[*+{]/;

/** A copy for the validator, which writes into its schema. Patterns that could hang are left out. */
function withoutPatterns(schema: unknown): unknown {
  return JSON.parse(JSON.stringify(schema), (key, inner: unknown) => {
    const patterns =
      key === "pattern"
        ? [inner]
        : key === "patternProperties" && isObject(inner)
          ? Object.keys(inner)
          : [];
    return patterns.some((pattern) => typeof pattern === "string" && MAY_EXPLODE.test(pattern))
      ? undefined
      : inner;
  });
}

export function checkExamples(request: unknown): Diagnostic[] {
  return listAt(request, "tools").flatMap((tool, position) =>
    listAt(tool, "input_examples").flatMap((example, index) => {
      const found = misfit(at(tool, "input_schema"), example);
      if (!found) return [];
      const message = `Found an example that does not fit the schema of ${quote(at(tool, "name"))} (${found.why}); expected one that does.`;
      return [
        diagnostic("error", "tool-example-invalid", message, [
          "tools",
          position,
          "input_examples",
          index,
          ...found.path,
        ]),
      ];
    }),
  );
}
