/**
 * Guards, built from the combinators in core's `decode/guard.ts`. They are a fifth of a bundle of
 * `fold`, so a guard has a name only if it is asked for or is used twice.
 */
import type { FieldShape, Shape } from "#schemas";
import { children, namedShapes } from "./named-shapes.js";

const TYPE_BY_KIND: Partial<Record<Shape["kind"], string>> = {
  tagged: "TaggedGuard",
  object: "ObjectGuard",
};

/** The shapes that get a name: the roots, and those that are used twice under them. */
export function sharedShapes(roots: Shape[]): Map<string, Shape> {
  const named = namedShapes(roots);
  const namesIn = (shape: Shape): string[] =>
    children(shape).flatMap((child) => child.name ?? namesIn(child));
  const uses = [...named.values()].flatMap(namesIn);
  return new Map(
    [...named].filter(
      ([name, shape]) => roots.includes(shape) || uses.indexOf(name) !== uses.lastIndexOf(name),
    ),
  );
}

/** Declares `shapes`. A guard refers by name to those in `inScope`, and spells out all others. */
export function writeGuards(shapes: Map<string, Shape>, inScope = shapes): string {
  const guardOf = (shape: Shape): string =>
    shape.name !== undefined && inScope.has(shape.name) ? shape.name : definition(shape);

  function definition(shape: Shape): string {
    switch (shape.kind) {
      case "literal":
        return `is.literal(${quoted(shape.value)})`;
      case "enum":
        return `is.oneOf(${quoted(...shape.stable, ...shape.beta)})`;
      case "array":
      case "record":
        return `is.${shape.kind}(${guardOf(shape.item)})`;
      case "either":
        return shape.options.map(guardOf).reduce((first, next) => `is.either(${first}, ${next})`);
      case "object":
        return `is.object(${fieldList(shape.fields)})`;
      case "tagged": {
        const { key, defaultTag } = shape;
        const rest = defaultTag ? quoted(key, defaultTag) : key === "type" ? "" : quoted(key);
        return `is.tagged(${variantList(shape)}, ${rest})`;
      }
      default:
        return `is.${shape.kind}`;
    }
  }

  function fieldList(fields: FieldShape[]): string {
    const entries = fields.map(({ name, shape, required, mayDrift }) => {
      const guard = mayDrift ? `is.mayDrift(${guardOf(shape)})` : guardOf(shape);
      return `"${name}${required ? "" : "?"}": ${guard}`;
    });
    return `{ ${entries.join(", ")} }`;
  }

  function variantList({ variants }: Shape & { kind: "tagged" }): string {
    const entries: { tags: string[]; fields: string }[] = [];
    for (const variant of variants) {
      const [last, fields] = [entries.at(-1), fieldList(variant.fields)];
      if (last?.fields === fields) last.tags.push(variant.tag);
      else entries.push({ tags: [variant.tag], fields });
    }
    return `{ ${entries.map(({ tags, fields }) => `"${tags.join(" ")}": ${fields}`).join(", ")} }`;
  }

  // A pure mark covers one call and not its arguments, so each guard is wrapped in one call.
  return [...shapes]
    .map(([name, shape]) => {
      const type = TYPE_BY_KIND[shape.kind] ?? "Guard";
      return `export const ${name}: is.${type} = /* @__PURE__ */ (() => ${definition(shape)})();`;
    })
    .join("\n\n");
}

const quoted = (...values: string[]): string =>
  values.map((value) => JSON.stringify(value)).join(", ");
