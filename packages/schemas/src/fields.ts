/** The kinds of field that the wire has. */
import * as Schema from "effect/Schema";
import type { FieldMarks } from "./marks.js";

export const Count = Schema.Int.check(Schema.isGreaterThanOrEqualTo(0));

// Lists and records are mutable, so that a decoded value goes into core and the official SDK.

export const array = <S extends Schema.Top>(item: S): Schema.mutable<Schema.$Array<S>> =>
  Schema.mutable(Schema.Array(item));

export const record = <S extends Schema.Top>(
  value: S,
): Schema.$Record<Schema.String, Schema.mutableKey<S>> =>
  Schema.Record(Schema.String, Schema.mutableKey(value));

/** An object whose shape the user chooses: a tool's input, or a JSON Schema. */
export const JsonObject = record(Schema.Unknown);

/**
 * A field with one value. Effect would take a plain `Schema.Literal` for a second tag, and pass
 * over a variant in which it is wrong without saying why.
 */
export const literal = <const L extends string>(value: L): Schema.Literals<readonly [L]> =>
  Schema.Literals([value]);

const mark = <S extends Schema.Top>(field: S, marks: FieldMarks): S["Rebuild"] =>
  field.annotateKey({ wireField: { ...field.ast.context?.annotations?.wireField, ...marks } });

export const mayDrift = <S extends Schema.Top>(field: S): S["Rebuild"] =>
  mark(field, { mayDrift: true });

export const beta = <S extends Schema.Top>(field: S): S["Rebuild"] => mark(field, { beta: true });

/** The `input` of a call. A block is a call if, and only if, it has this field. */
export const CallInput = mark(JsonObject, { callInput: true });

/** The schema of a field that may be absent or null. */
export type Nullable<S extends Schema.Top> = Schema.optionalKey<Schema.NullOr<S>>;

/** A field that may be null or absent, typed `key?: T | null`. */
export const nullable = <S extends Schema.Top>(value: S): Nullable<S> =>
  Schema.optionalKey(Schema.NullOr(value));

// The next three accept what `nullable` accepts.

/** A request's field, typed `key?: T`. */
export const optional = <S extends Schema.Top>(value: S): Schema.optionalKey<S> =>
  Schema.make(mark(nullable(value), { typed: "non-null", sent: "non-null" }).ast, {
    schema: value,
  });

/** A reply's field that the API leaves out at times, and never sets to null. */
export const sometimes = <S extends Schema.Top>(value: S): Nullable<S> =>
  mark(nullable(value), { sent: "non-null" });

/** A reply's field that the API always sends, and that some other servers do not. */
export const usually = <S extends Schema.Top>(value: S): Nullable<S> =>
  mark(nullable(value), { sent: "always" });
