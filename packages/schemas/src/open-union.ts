import * as Effect from "effect/Effect";
import { dual } from "effect/Function";
import * as Predicate from "effect/Predicate";
import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import type * as SchemaAST from "effect/SchemaAST";
import * as SchemaIssue from "effect/SchemaIssue";
import * as SchemaParser from "effect/SchemaParser";
import * as SchemaTransformation from "effect/SchemaTransformation";
import { snakeToPascal } from "effect/String";
import type { Unify } from "effect/Unify";
import { nullable, type Nullable } from "./fields.js";
import type { UnionMarks } from "./marks.js";
import { openStruct, type Fields, type OpenStruct } from "./open.js";

/** The fields of each variant, by tag. */
export type Variants = { readonly [tag: string]: Fields };

type Flat<T> = { [K in keyof T]: T[K] } & {};

type TagField<Tag extends string, DefaultTag> = [DefaultTag] extends [never]
  ? Schema.tag<Tag>
  : Tag extends DefaultTag
    ? Nullable<Schema.Literal<Tag>>
    : Schema.Literal<Tag>;

type Cases<V extends Variants, Key extends string, DefaultTag> = {
  readonly [Tag in keyof V]: OpenStruct<
    Flat<{ [K in Key]: TagField<Tag & string, DefaultTag> } & V[Tag]>
  >;
};

type Side<
  C extends { readonly [tag: string]: Schema.Top },
  Name extends keyof Schema.Top,
> = C[keyof C][Name];

/** A variant that is newer than these schemas. */
export type UnknownVariant<Key extends string = "type"> = { [K in Key]: string } & {
  [key: string]: unknown;
};

type Handlers<C extends { readonly [tag: string]: Schema.Top }> = {
  [Tag in keyof C]: (value: C[Tag]["Type"]) => unknown;
};

type Returned<H> = {
  [Tag in keyof H]: H[Tag] extends (value: never) => infer R ? R : never;
}[keyof H];

/** Handlers for `Wanted`, and one for the rest. The value comes first, or in a later call. */
interface Match<C extends { readonly [tag: string]: Schema.Top }, Key extends string, Wanted> {
  <H extends Wanted, R>(
    value: Side<C, "Type">,
    cases: H & Wanted & { [Tag in Exclude<keyof H, keyof C>]: never },
    orElse: (value: Side<Omit<C, keyof H>, "Type"> | UnknownVariant<Key>) => R,
  ): Unify<Returned<H> | R>;
  <H extends Wanted, R>(
    cases: H & Wanted & { [Tag in Exclude<keyof H, keyof C>]: never },
    orElse: (value: Side<Omit<C, keyof H>, "Type"> | UnknownVariant<Key>) => R,
  ): (value: Side<C, "Type">) => Unify<Returned<H> | R>;
}

/**
 * A `Schema.TaggedUnion` that lets unknown tags pass. Its type names only the known variants, since
 * a member whose tag is `string` would keep TypeScript from narrowing to any of them.
 */
export interface OpenUnion<
  V extends Variants,
  Key extends string = "type",
  DefaultTag = never,
> extends Schema.BottomLazy<SchemaAST.Union, OpenUnion<V, Key, DefaultTag>> {
  readonly Type: Side<this["cases"], "Type">;
  readonly Encoded: Side<this["cases"], "Encoded">;
  readonly DecodingServices: never;
  readonly EncodingServices: never;
  readonly "~type.make.in": Side<this["cases"], "~type.make">;
  readonly "~type.make": Side<this["cases"], "~type.make">;
  readonly Iso: Side<this["cases"], "Iso">;
  /** The struct of each known variant, by tag. */
  readonly cases: Cases<V, Key, DefaultTag>;
  /** The same as a list. `Schema.Union(members)` is the closed union. */
  readonly members: readonly this["cases"][keyof V][];
  /** Whether a value is a valid variant, by tag. */
  readonly guards: {
    readonly [Tag in keyof V]: (value: unknown) => value is this["cases"][Tag]["Type"];
  };
  /** Whether a value has one of these tags. */
  isAnyOf<const Tag extends keyof V>(
    tags: readonly Tag[],
  ): (value: this["Type"]) => value is Extract<this["Type"], this["cases"][Tag]["Type"]>;
  /** Takes a handler for every known variant, and then one for unknown variants. */
  readonly match: Match<this["cases"], Key, Handlers<this["cases"]>>;
  /** Takes handlers for some variants, and then one for all others, known or not. */
  readonly matchOrElse: Match<this["cases"], Key, Partial<Handlers<this["cases"]>>>;
}

interface Options<Beta, Key, DefaultTag> {
  /** Variants that only the beta API has. */
  beta?: Beta;
  /** The key that holds the tag. Default: `type`. */
  key?: Key;
  /** The variant of a value whose tag is null or absent. */
  defaultTag?: DefaultTag;
}

type Tagged = { readonly [key: string]: unknown };
type Handler = (value: Tagged) => unknown;

/** A variant's identifier is the union's and then its tag, as in `ContentBlockToolUse`. */
export function openUnion<
  Stable extends Variants,
  Beta extends Variants = {},
  Key extends string = "type",
  DefaultTag extends string = never,
>(
  identifier: string,
  stable: Stable,
  options: Options<Beta, Key, DefaultTag> = {},
): OpenUnion<Flat<Stable & Beta>, Key, DefaultTag> {
  const { key = "type", beta = {}, defaultTag } = options;
  const tagOf = (value: Tagged): string => (value[key] ?? defaultTag) as string;

  const cases = Record.map<string, Fields, Schema.Top>({ ...stable, ...beta }, (fields, tag) =>
    openStruct({
      [key]: tagField(tag, defaultTag),
      ...fields,
    }).annotate({ identifier: identifier + snakeToPascal(tag) }),
  );
  const marks: UnionMarks = { key, cases, beta: Object.keys(beta), defaultTag };
  // The default variant follows the others, so that their issues come first.
  const tagged = Object.entries(cases).flatMap(([tag, variant]) =>
    tag === defaultTag ? [] : [variant],
  );
  const untagged = defaultTag
    ? [onlyFor((value) => tagOf(value) === defaultTag, cases[defaultTag]!)]
    : [];
  const union = Schema.Union([...tagged, ...untagged, unknownVariant(marks, tagOf)]);

  const match = dual(3, (value: Tagged, handlers: { [tag: string]: Handler }, orElse: Handler) => {
    const handler = Object.hasOwn(handlers, tagOf(value)) ? handlers[tagOf(value)] : undefined;
    return (handler ?? orElse)(value);
  });
  return Schema.make(union.annotate({ identifier, wireUnion: marks }).ast, {
    cases,
    members: Object.values(cases),
    guards: Record.map(cases, (variant) => Schema.is(variant)),
    isAnyOf: (tags: string[]) => (value: Tagged) => tags.includes(tagOf(value)),
    match,
    matchOrElse: match,
  });
}

/** `make` fills a `Schema.tag` in, which would be wrong where no tag means the default variant. */
function tagField(tag: string, defaultTag: string | undefined): Schema.Top {
  if (defaultTag === undefined) return Schema.tag(tag);
  return tag === defaultTag ? nullable(Schema.Literal(tag)) : Schema.Literal(tag);
}

/**
 * How a member refuses a value that is another member's: with no issue of its own. Otherwise a bad
 * field would be reported once, and then again by each union around it for not being unknown.
 */
const notMine = (ast: SchemaAST.AST): SchemaIssue.Issue =>
  new SchemaIssue.Composite(ast, [] as never);

function unknownVariant(
  { key, cases, defaultTag }: UnionMarks,
  tagOf: (value: Tagged) => string,
): Schema.Top {
  const tags = Object.keys(cases);
  const hasUnknownTag = Schema.makeFilter<Tagged>(
    (value, ast) => !tags.includes(tagOf(value)) || notMine(ast),
    {
      representation: { id: "deltafold/hasUnknownTag", payload: { key, tags } },
      toJsonSchema: () => ({
        properties: { [key]: { type: "string", not: { enum: tags } } },
        required: [key],
      }),
    },
  );
  const tag = defaultTag === undefined ? Schema.String : nullable(Schema.String);
  return openStruct({ [key]: tag }).check(hasUnknownTag);
}

/** Effect picks a member by its required tag, and tries one that has none on every value. */
function onlyFor(isMine: (value: Tagged) => boolean, variant: Schema.Top): Schema.Top {
  return Schema.declareConstructor<unknown>()(
    [variant],
    ([struct]) =>
      (value, ast, options) => {
        if (!Predicate.isObject(value)) return Effect.fail(new SchemaIssue.InvalidType(ast));
        return isMine(value)
          ? SchemaParser.decodeUnknownEffect(struct)(value, options)
          : Effect.fail(notMine(ast));
      },
    {
      expected: "object",
      toCodec: () => Schema.link<unknown>()(variant, SchemaTransformation.passthrough()),
    },
  );
}
