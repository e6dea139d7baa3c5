import type { Shape } from "#schemas";

export function children(shape: Shape): Shape[] {
  switch (shape.kind) {
    case "array":
    case "record":
      return [shape.item];
    case "either":
      return shape.options;
    case "object":
      return shape.fields.map((field) => field.shape);
    case "tagged":
      return shape.variants.flatMap((variant) => variant.fields.map((field) => field.shape));
    default:
      return [];
  }
}

/** Every named shape that the roots reach, each after those that it refers to. */
export function namedShapes(roots: Shape[]): Map<string, Shape> {
  const found = new Map<string, Shape>();
  const visit = (shape: Shape): void => {
    if (shape.name !== undefined && found.has(shape.name)) return;
    children(shape).forEach(visit);
    if (shape.name !== undefined) found.set(shape.name, shape);
  };
  roots.forEach(visit);
  return found;
}
