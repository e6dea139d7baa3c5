import type { FieldShape, Shape } from "#schemas";

const guardOf = (shape: Shape): string => shape.name ?? definition(shape);

function definition(shape: Shape): string {
  switch (shape.kind) {
    case "literal":
      return `is.literal(${JSON.stringify(shape.value)})`;
    case "enum":
      return `is.oneOf(${JSON.stringify([...shape.stable, ...shape.beta])})`;
    case "array":
    case "record":
      return `is.${shape.kind}(${guardOf(shape.item)})`;
    case "either":
      return `is.either(${shape.options.map(guardOf).join(", ")})`;
    case "object":
      return `is.object(${fieldList(shape.fields)})`;
    case "tagged": {
      const variants = shape.variants.map(({ tag, fields }) => `${tag}: ${fieldList(fields)}`);
      const defaultTag = shape.defaultTag === undefined ? "" : `, "${shape.defaultTag}"`;
      return `is.tagged("${shape.key}", { ${variants.join(", ")} }${defaultTag})`;
    }
    default:
      return `is.${shape.kind}`;
  }
}

function fieldList(fields: FieldShape[]): string {
  const entries = fields.map(({ name, shape, required, mayDrift }) => {
    const key = `${name}${required ? "" : "?"}${mayDrift ? "~" : ""}`;
    return `"${key}": ${guardOf(shape)}`;
  });
  return `{ ${entries.join(", ")} }`;
}

/** A guard for each named shape, built from the combinators in core's `decode/guard.ts`. */
export function writeGuards(shapes: Map<string, Shape>): string {
  return [...shapes]
    .map(([name, shape]) => {
      const type =
        shape.kind === "tagged" ? "TaggedGuard" : shape.kind === "object" ? "ObjectGuard" : "Guard";
      return `export const ${name}: is.${type} = ${definition(shape)};`;
    })
    .join("\n\n");
}
