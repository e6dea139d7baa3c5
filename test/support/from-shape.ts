import * as fc from "fast-check";

const jsonObject = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }), {
  maxKeys: 3,
  noNullPrototype: true,
});

export function valuesOf(shape) {
  switch (shape.kind) {
    case "string":
      return fc.string();
    case "boolean":
      return fc.boolean();
    case "number":
    case "count":
      return fc.nat();
    case "integer":
      return fc.integer();
    case "jsonObject":
      return jsonObject;
    case "literal":
      return fc.constant(shape.value);
    case "enum":
      return fc.constantFrom(...shape.stable, ...shape.beta);
    case "array":
      return fc.array(valuesOf(shape.item), { maxLength: 2 });
    case "record":
      return fc.dictionary(fc.string(), valuesOf(shape.item), {
        maxKeys: 2,
        noNullPrototype: true,
      });
    case "either":
      return fc.oneof(...shape.options.map(valuesOf));
    case "object":
      return objectsOf(shape.fields);
    default:
      return fc.oneof(
        ...shape.variants.map(({ tag, fields }) =>
          objectsOf(fields).map((rest) => ({ [shape.key]: tag, ...rest })),
        ),
      );
  }
}

function objectsOf(fields) {
  const model = fields.map(({ name, shape, required }) => [
    name,
    required ? valuesOf(shape) : fc.option(valuesOf(shape)),
  ]);
  const requiredKeys = fields.filter((field) => field.required).map((field) => field.name);
  return fc.record(Object.fromEntries(model), { requiredKeys, noNullPrototype: true });
}
