/** `@deltafold/core/effect`: the fold as an Effect. It needs the optional peer `effect`. */
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { FoldError, errorFor } from "./fold/fold-error.js";
import type { Message, StreamEvent } from "./generated/types.js";
import type { Update } from "./live/update.js";
import type { FoldOptions } from "./support/options.js";
import type { Outcome } from "./fold/outcome.js";
import { fold } from "./streams/fold.js";
import { follow } from "./streams/follow.js";
import type { Source } from "./streams/source.js";

type Fields<Status> = { message: string; outcome: Extract<Outcome, { status: Status }> };

/** The server said no. `outcome.retryable` says whether a retry can help. */
export class ReplyFailed extends Data.TaggedError("ReplyFailed")<Fields<"failed">> {}
/** The input ended, broke or went idle before `message_stop`. */
export class ReplyTruncated extends Data.TaggedError("ReplyTruncated")<Fields<"truncated">> {}
/** The stream broke the protocol, or passed a limit. */
export class ReplyInvalid extends Data.TaggedError("ReplyInvalid")<Fields<"invalid">> {}
/** The signal of the `fetch` fired. */
export class ReplyAborted extends Data.TaggedError("ReplyAborted")<Fields<"aborted">> {}
/** The reply is complete, and one of its tool calls is not. */
export class CallUnfinished extends Data.TaggedError("CallUnfinished")<Fields<"complete">> {}

export type ReplyError =
  | ReplyFailed
  | ReplyTruncated
  | ReplyInvalid
  | ReplyAborted
  | CallUnfinished;

/** Interruption takes the place of a signal. */
export type EffectOptions = Omit<FoldOptions, "signal">;

function tagged(error: FoldError): ReplyError {
  const { outcome } = error;
  switch (outcome.status) {
    case "failed":
      return new ReplyFailed({ message: error.message, outcome });
    case "truncated":
      return new ReplyTruncated({ message: error.message, outcome });
    case "invalid":
      return new ReplyInvalid({ message: error.message, outcome });
    case "aborted":
      return new ReplyAborted({ message: error.message, outcome });
    case "complete":
      return new CallUnfinished({ message: error.message, outcome });
  }
}

/** The message of a reply. Interruption cancels the source, and misuse is a defect. */
export function message(
  source: Source,
  options?: EffectOptions,
): Effect.Effect<Message, ReplyError> {
  return Effect.flatMap(
    Effect.promise((signal) => fold(source, { ...options, signal })),
    (outcome) => {
      const error = errorFor(outcome);
      return error ? Effect.fail(tagged(error)) : Effect.succeed(outcome.message!);
    },
  );
}

/** The updates of `follow`: every good event, and then the failure, if there is one. */
export function updates(
  source: Source,
  options?: EffectOptions,
): Stream.Stream<Update, ReplyError> {
  return Stream.suspend(() =>
    Stream.fromAsyncIterable(follow(source, options), (error) => error),
  ).pipe(
    Stream.catch((error) =>
      error instanceof FoldError ? Stream.fail(tagged(error)) : Stream.die(error),
    ),
  );
}

/** Just the events of `updates`. */
export function events(
  source: Source,
  options?: EffectOptions,
): Stream.Stream<StreamEvent, ReplyError> {
  return Stream.map(updates(source, options), ({ event }) => event);
}
