/** Compiled against the built packages, and by `pnpm check:install` beside Effect 3. Never run. */
import { ReplyFailed, events, message, type ReplyError } from "deltafold/effect";
import type { Message, StreamEvent } from "deltafold";
import * as Effect from "effect/Effect";
import type * as Stream from "effect/Stream";
import { expectTypeOf } from "vitest";

interface Http {
  readonly service: "Http";
}
declare const body: Stream.Stream<Uint8Array, "reset", Http>;
declare const numbers: Stream.Stream<number>;

expectTypeOf(message(new Response())).toEqualTypeOf<Effect.Effect<Message, ReplyError>>();
expectTypeOf(message(body)).toEqualTypeOf<Effect.Effect<Message, ReplyError, Http>>();
expectTypeOf(events(body)).toEqualTypeOf<Stream.Stream<StreamEvent, ReplyError, Http>>();
// @ts-expect-error -- numbers are not a body
message(numbers);

export const retryable = Effect.catchTag(message(""), "ReplyFailed", (error) => {
  expectTypeOf(error).toEqualTypeOf<ReplyFailed>();
  return Effect.succeed(error.outcome.retryable);
});
