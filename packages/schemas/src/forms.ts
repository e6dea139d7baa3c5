import * as Schema from "effect/Schema";

/** The Standard Schema form, for libraries that accept any validator. It reports every issue. */
export function toStandardSchema<T>(
  schema: Schema.Codec<T>,
): ReturnType<typeof Schema.toStandardSchemaV1<Schema.Codec<T>>> {
  return Schema.toStandardSchemaV1(schema);
}

/** The JSON Schema form: one self-contained document in draft 2020-12. */
export function toJsonSchema(schema: Schema.Top): Record<string, unknown> {
  const document = Schema.toJsonSchemaDocument(schema);
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    ...document.schema,
    $defs: document.definitions,
  };
}
