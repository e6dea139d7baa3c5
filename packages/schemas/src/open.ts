/**
 * The API adds keys and values unannounced, so these accept more than their types name. The types
 * stay closed because an index signature would hide a mistyped key, and `string` a mistyped value.
 */
import * as Schema from "effect/Schema";
import type * as SchemaAST from "effect/SchemaAST";

export type Fields = Schema.Struct.Fields;

/**
 * Lets an interface extend the inferred type of a large schema. Declaration files then refer to it
 * by name, where they would spell it out at each use and run to megabytes.
 */
export type Named<S extends Schema.Top> = S;

type Writable<T> = { -readonly [K in keyof T]: T[K] } & {};

/** A `Schema.Struct` that keeps the keys it does not declare. */
export interface OpenStruct<F extends Fields> extends Schema.BottomLazy<
  SchemaAST.Objects,
  OpenStruct<F>
> {
  readonly Type: Writable<Schema.Struct.Type<F>>;
  readonly Encoded: Writable<Schema.Struct.Encoded<F>>;
  readonly DecodingServices: Schema.Struct.DecodingServices<F>;
  readonly EncodingServices: Schema.Struct.EncodingServices<F>;
  readonly "~type.make.in": Schema.Struct.MakeIn<F>;
  readonly "~type.make": Schema.Struct.MakeIn<F>;
  readonly Iso: Schema.Struct.Iso<F>;
  readonly fields: F;
  /** An open struct of other fields. It has none of this one's annotations. */
  mapFields<To extends Fields>(change: (fields: F) => To): OpenStruct<To>;
}

const OtherKeys = Schema.Record(Schema.String, Schema.Unknown);

export function openStruct<F extends Fields>(fields: F): OpenStruct<F> {
  return Schema.make(Schema.StructWithRest(Schema.Struct(fields), [OtherKeys]).ast, {
    fields,
    mapFields: (change: (fields: F) => Fields) => openStruct(change(fields)),
  });
}

/** A `Schema.Literals` that lets any other string pass. */
export interface OpenLiterals<L extends string> extends Schema.Bottom<
  L,
  L,
  never,
  never,
  SchemaAST.Union,
  OpenLiterals<L>
> {
  /** The known values. */
  readonly literals: readonly L[];
}

export function openLiterals<const Stable extends string[], const Beta extends string[] = []>(
  stable: Stable,
  beta?: Beta,
): OpenLiterals<Stable[number] | Beta[number]> {
  const literals = [...stable, ...(beta ?? [])];
  const { ast } = Schema.Union([...Schema.Literals(literals).members, Schema.String]).annotate({
    wireEnum: { stable, beta: beta ?? [] },
  });
  return Schema.make(ast, { literals });
}
