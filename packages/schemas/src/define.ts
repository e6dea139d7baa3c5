/** The vocabulary in which the wire is described. `shape.ts` reads back what these record. */
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import * as SchemaParser from "effect/SchemaParser";
import type { WireTypes } from "./generated/types.js";

export type Wire = Schema.Codec<unknown>;
export type Fields = Readonly<Record<string, Wire>>;
export type Variants = Readonly<Record<string, Fields>>;

/** The type generated for a named schema. */
type TypeOf<Name> = Name extends keyof WireTypes ? WireTypes[Name] : never;

/** An open union. `cases` holds the schema of each known variant, by tag. */
export interface Tagged<T, Key extends string = "type"> extends Schema.Codec<T> {
  readonly cases: {
    readonly [
      V in T as V extends { [K in Key]?: infer Tag } ? Tag & string : never
    ]: Schema.Codec<V>;
  };
}

export interface FieldMarks {
  /** A mismatch anywhere inside the field is a warning, and the value is kept. */
  mayDrift?: true;
  beta?: true;
  /** What the API itself sends in a field that other servers leave out or set to null. */
  sent?: "always" | "non-null";
  /** A request's field is typed without null, as in the official SDK, though null is accepted. */
  typed?: "non-null";
}

export interface UnionMarks {
  key: string;
  cases: Readonly<Record<string, Wire>>;
  beta: string[];
  defaultTag: string | undefined;
}

export interface EnumMarks {
  stable: string[];
  beta: string[];
}

declare module "effect/Schema" {
  namespace Annotations {
    // oxlint-disable-next-line no-shadow -- Effect gives both this name
    interface Annotations {
      readonly wireName?: string | undefined;
      readonly wireField?: FieldMarks | undefined;
      readonly wireUnion?: UnionMarks | undefined;
      readonly wireEnum?: EnumMarks | undefined;
    }
  }
}

export const string: Wire = Schema.String;
export const boolean: Wire = Schema.Boolean;
export const number: Wire = Schema.Finite;
export const integer: Wire = Schema.Int;
export const count: Wire = Schema.Int.check(Schema.isGreaterThanOrEqualTo(0));

/** An object whose shape the user chooses: a tool's input, or a JSON Schema. */
export const jsonObject: Wire = Schema.Record(Schema.String, Schema.Unknown);

export const literal = (value: string): Wire => Schema.Literal(value);
export const array = (item: Wire): Wire => Schema.Array(item);
export const record = (value: Wire): Wire => Schema.Record(Schema.String, value);

/** A choice between shapes of different JSON types, such as a string or a list. */
export const either = (...options: Wire[]): Wire => Schema.Union(options);

/** An object that keeps the keys it does not declare. */
export const object = (fields: Fields): Wire =>
  Schema.StructWithRest(Schema.Struct(fields), [Schema.Record(Schema.String, Schema.Unknown)]);

/** An open enumeration: any string passes, and these are the known ones. */
export const oneOf = (stable: string[], beta: string[] = []): Wire =>
  Schema.String.annotate({ wireEnum: { stable, beta }, examples: [...stable, ...beta] });

const mark = (field: Wire, marks: FieldMarks): Wire =>
  field.annotateKey({ wireField: { ...field.ast.context?.annotations?.wireField, ...marks } });

export const mayDrift = (field: Wire): Wire => mark(field, { mayDrift: true });
export const beta = (field: Wire): Wire => mark(field, { beta: true });

/** A field that may be null or absent, typed `key?: T | null`. */
export const nullable = (value: Wire): Wire => Schema.optionalKey(Schema.NullOr(value));

// The next three accept what `nullable` accepts.

/** A request's field, typed `key?: T`. */
export const optional = (value: Wire): Wire =>
  mark(nullable(value), { typed: "non-null", sent: "non-null" });

/** A reply's field that the API leaves out at times, and never sets to null. */
export const sometimes = (value: Wire): Wire => mark(nullable(value), { sent: "non-null" });

/** A reply's field that the API always sends, and that some other servers do not. */
export const usually = (value: Wire): Wire => mark(nullable(value), { sent: "always" });

/** Gives a schema the name under which its type and its guard are generated. */
export function named<Name extends string>(name: Name, schema: Wire): Schema.Codec<TypeOf<Name>> {
  return Schema.make(schema.annotate({ wireName: name, identifier: name }).ast);
}

interface TaggedOptions<Key> {
  /** Variants that only the beta API has. */
  beta?: Variants;
  /** The key that holds the tag. Default: `type`. */
  key?: Key;
  /** The variant of a value whose tag is null or absent. */
  defaultTag?: string;
}

/**
 * An open union, written as the fields of each variant by tag.
 *
 * This is not a `Schema.Union` with a catch-all member, because a known tag with a bad field would
 * then fail twice: once at the field, and once more for not being unknown.
 */
export function tagged<Name extends string, Key extends string = "type">(
  name: Name,
  stable: Variants,
  options: TaggedOptions<Key> = {},
): Tagged<TypeOf<Name>, Key> {
  const { key = "type", beta: betaOnly = {}, defaultTag } = options;
  const cases = new Map(
    Object.entries({ ...stable, ...betaOnly }).map(([tag, fields]) => [
      tag,
      object({ [key]: tag === defaultTag ? nullable(literal(tag)) : literal(tag), ...fields }),
    ]),
  );
  const marks: UnionMarks = {
    key,
    cases: Object.fromEntries(cases),
    beta: Object.keys(betaOnly),
    defaultTag,
  };
  const anyVariant = object({ [key]: defaultTag === undefined ? string : nullable(string) });
  const union = named(name, anyVariant.check(fitsItsVariant(marks)).annotate({ wireUnion: marks }));
  return Schema.make(union.ast, { cases: marks.cases });
}

function fitsItsVariant({
  key,
  cases,
  defaultTag,
}: UnionMarks): ReturnType<typeof Schema.makeFilter> {
  const tags = Object.keys(cases);
  const decoders = new Map<
    unknown,
    (value: unknown, options: object) => Result.Result<unknown, Schema.FilterIssue>
  >(Object.entries(cases).map(([tag, schema]) => [tag, SchemaParser.decodeUnknownResult(schema)]));
  return Schema.makeFilter(
    (value, _ast, options) => {
      const tag = (value as Record<string, unknown>)[key] ?? defaultTag;
      const result = decoders.get(tag)?.(value, options);
      return result && Result.isFailure(result) ? result.failure : undefined;
    },
    {
      representation: {
        id: "deltafold/fitsItsVariant",
        payload: tags,
        schemas: Object.values(cases).map((schema) => schema.ast),
      },
      toJsonSchema: ({ schemas }) => ({
        allOf: tags.map((tag, position) => ({
          if: { properties: { [key]: { enum: tag === defaultTag ? [tag, null] : [tag] } } },
          // oxlint-disable-next-line unicorn/no-thenable -- a JSON Schema keyword
          then: schemas[position],
        })),
      }),
    },
  );
}
