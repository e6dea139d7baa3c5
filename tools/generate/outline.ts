import type { FieldShape, Shape } from "#schemas";

const outlineOf = (shape: Shape): unknown =>
  shape.name && definition(shape) ? shape.name : definition(shape);

const fieldsOf = (fields: FieldShape[]): unknown =>
  Object.fromEntries(
    fields.map(({ name, shape, required }) => [required ? name : `${name}?`, outlineOf(shape)]),
  );

function definition(shape: Shape): unknown {
  switch (shape.kind) {
    case "array":
      return { item: outlineOf(shape.item) };
    case "either":
      return { options: shape.options.map(outlineOf) };
    case "object":
      return { fields: fieldsOf(shape.fields) };
    case "tagged":
      return {
        variants: Object.fromEntries(
          shape.variants.map(({ tag, fields }) => [tag, fieldsOf(fields)]),
        ),
      };
    default:
      return null;
  }
}

/** Which keys each object of a message has, for the reader of Go struct dumps. */
export function writeOutlines(shapes: Map<string, Shape>): string {
  const outlines = [...shapes]
    .map(([name, shape]) => [name, definition(shape)])
    .filter(([, outline]) => outline);
  return `type Fields = Record<string, Outline>;

/** A string names another outline, and null is a value with no declared keys. A key in \`?\` is optional. */
export type Outline = string | null | { item?: Outline; options?: Outline[]; fields?: Fields; variants?: Record<string, Fields> };

export const outlines: Record<string, Outline> = ${JSON.stringify(Object.fromEntries(outlines))};`;
}
