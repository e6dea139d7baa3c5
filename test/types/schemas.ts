/** The types that are inferred from the schemas. Compiled against the built packages, and never run. */
import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { expectTypeOf } from "vitest";
import type * as core from "deltafold";
import type * as request from "deltafold/request";
import * as schemas from "deltafold/schemas";
import { ContentBlock, Delta, Message, StopReason, type UnknownVariant } from "deltafold/schemas";
import type { ErrorBody } from "../../packages/core/dist/generated/types.js";

/** The compiler's own test of identity, to which `any`, `readonly` and `?` all matter. */
type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

// Core's generated types are the same as the inferred ones.
true satisfies Same<schemas.StreamEvent, core.StreamEvent>;
true satisfies Same<schemas.Delta, core.Delta>;
true satisfies Same<schemas.Message, core.Message>;
true satisfies Same<schemas.ContentBlock, core.ContentBlock>;
true satisfies Same<schemas.Citation, core.Citation>;
true satisfies Same<schemas.StopReason, core.StopReason>;
true satisfies Same<schemas.StopDetails, core.StopDetails>;
true satisfies Same<schemas.Usage, core.Usage>;
true satisfies Same<schemas.ErrorBody, ErrorBody>;
true satisfies Same<schemas.MessagesRequest, request.MessagesRequest>;
true satisfies Same<schemas.CloudRequest, request.CloudRequest>;
true satisfies Same<schemas.MessageParam, request.MessageParam>;
true satisfies Same<schemas.ContentBlockParam, request.ContentBlockParam>;
true satisfies Same<schemas.Tool, request.Tool>;
true satisfies Same<typeof Message.Encoded, core.Message>;
false satisfies Same<schemas.ContentBlock, request.ContentBlockParam>;

const message = Schema.decodeUnknownSync(Message)({});
expectTypeOf(message.id).toBeString();
// @ts-expect-error -- a key that is kept is still not a key of the type
console.log(message.modle);

expectTypeOf(Message.fields.model.Type).toBeString();
expectTypeOf(Message.mapFields(Struct.pick(["id"])).Type).toEqualTypeOf<{ id: string }>();
expectTypeOf(StopReason.literals).toEqualTypeOf<readonly core.StopReason[]>();

type ToolUse = typeof ContentBlock.cases.tool_use.Type;
true satisfies Same<ToolUse, core.ToolCall>;
expectTypeOf(message.content.filter(ContentBlock.guards.tool_use)).toEqualTypeOf<ToolUse[]>();
expectTypeOf(message.content.filter(ContentBlock.isAnyOf(["tool_use"]))).toEqualTypeOf<ToolUse[]>();
expectTypeOf(ContentBlock.cases.text.make({ text: "" }).type).toEqualTypeOf<"text">();

const size = ContentBlock.matchOrElse({ text: ({ text }) => text.length }, (other) => other.type);
expectTypeOf(message.content.map(size)).toEqualTypeOf<(number | string)[]>();
// @ts-expect-error -- there is no such variant
ContentBlock.matchOrElse({ text: () => 1, txet: () => 1 }, () => 0);

declare const delta: Delta;
declare const handlers: { [Tag in Delta["type"]]: () => number };
expectTypeOf(
  Delta.match(delta, { ...handlers, text_delta: ({ text }) => text.length }, (other) => {
    expectTypeOf(other).toEqualTypeOf<UnknownVariant>();
    return 0;
  }),
).toBeNumber();
// @ts-expect-error -- `match` wants a handler for each known variant
Delta.match(delta, { text_delta: () => 1 }, () => 0);
