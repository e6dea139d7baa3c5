import type { FieldShape, Shape } from "#schemas";

const treeOf = (shape: Shape): unknown =>
  shape.name && definition(shape) ? shape.name : definition(shape);

const fieldsOf = (fields: FieldShape[]): unknown =>
  Object.fromEntries(
    fields.map(({ name, shape, required }) => [required ? name : `${name}?`, treeOf(shape)]),
  );

function definition(shape: Shape): unknown {
  switch (shape.kind) {
    case "array":
      return { item: treeOf(shape.item) };
    case "either":
      return { options: shape.options.map(treeOf) };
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
export function writeKeyTrees(shapes: Map<string, Shape>): string {
  const keyTrees = [...shapes]
    .map(([name, shape]) => [name, definition(shape)])
    .filter(([, tree]) => tree);
  return `type Fields = Record<string, KeyTree>;

/** A string names another tree, and null is a value with no declared keys. A key in \`?\` is optional. */
export type KeyTree = string | null | { item?: KeyTree; options?: KeyTree[]; fields?: Fields; variants?: Record<string, Fields> };

export const keyTrees: Record<string, KeyTree> = ${JSON.stringify(Object.fromEntries(keyTrees))};`;
}
