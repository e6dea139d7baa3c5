/**
 * The `effect` entry: the fold as an Effect. It needs the optional peer `effect`, and uses only what
 * Effect 3 and Effect 4 both have, in its code and in its declarations.
 */
import type * as Cause from "effect/Cause";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";
import { FoldError, errorFor } from "./fold/fold-error.js";
import type { Outcome } from "./fold/outcome.js";
import type { Message, StreamEvent } from "./generated/types.js";
import type { Update } from "./live/update.js";
import type { Chunk } from "./sse/utf8.js";
import { fold } from "./streams/fold.js";
import { follow } from "./streams/follow.js";
import type { ParsedEvent, Source } from "./streams/source.js";
import type { FoldOptions } from "./support/options.js";

type Fields<Status> = { message: string; outcome: Extract<Outcome, { status: Status }> };

/** Written out, because the type that would be inferred names the internals of one major. */
type ErrorClass<Tag, Status> = new (
  fields: Fields<Status>,
) => Cause.YieldableError & { readonly _tag: Tag } & Readonly<Fields<Status>>;

function errorClass<Tag extends string, Status>(tag: Tag): ErrorClass<Tag, Status> {
  return Data.TaggedError(tag);
}

/**
 * The server sent an `error` event or an error status. `outcome.retryable` says whether a retry can
 * help.
 */
export class ReplyFailed extends errorClass<"ReplyFailed", "failed">("ReplyFailed") {}
/** The input ended, broke or went idle before `message_stop`. */
export class ReplyTruncated extends errorClass<"ReplyTruncated", "truncated">("ReplyTruncated") {}
/** The stream broke the protocol, or passed a limit. */
export class ReplyInvalid extends errorClass<"ReplyInvalid", "invalid">("ReplyInvalid") {}
/** The `fetch` was aborted through its signal. */
export class ReplyAborted extends errorClass<"ReplyAborted", "aborted">("ReplyAborted") {}
/** The reply is complete, but one of its tool calls is cut off or invalid. See `outcome.unfinished`. */
export class CallUnfinished extends errorClass<"CallUnfinished", "complete">("CallUnfinished") {}

/** How `message`, `updates` and `events` can fail. Each error has a `_tag` and the `outcome`. */
export type ReplyError =
  | ReplyFailed
  | ReplyTruncated
  | ReplyInvalid
  | ReplyAborted
  | CallUnfinished;

/** The options of `fold`, without `signal`: interrupt the fiber instead. */
export type EffectOptions = Omit<FoldOptions, "signal">;

type Input = Chunk | ParsedEvent;

/** What `fold` takes, or a Stream of the same pieces. A Stream's failure is a broken connection. */
export type EffectSource<R = never> = Source | Stream.Stream<Input, unknown, R>;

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

/** The major of Effect that made a Stream. The two share no guard, so this reads their brands. */
function majorOf(value: unknown): 3 | 4 | undefined {
  if (Symbol.for("effect/Stream") in Object(value)) return 3;
  return "~effect/Stream" in Object(value) ? 4 : undefined;
}

/** It throws for a Stream of the other major, whose runtime could not run our failure either. */
function isStream<R>(source: EffectSource<R>): source is Stream.Stream<Input, unknown, R> {
  const [theirs, ours] = [majorOf(source), majorOf(Stream.empty)];
  if (theirs === undefined || theirs === ours) return theirs !== undefined;
  throw new TypeError(
    `This Stream is from Effect ${theirs}, and deltafold has loaded Effect ${ours}. Install @deltafold/core, which uses your own Effect.`,
  );
}

interface Feed {
  body: Source;
  /** Passes on a defect or an interruption of the source, which is no verdict on the reply. */
  rethrow: Effect.Effect<void>;
}

function feedOf<R>(source: EffectSource<R>): (scope: Scope.Scope) => Effect.Effect<Feed, never, R> {
  if (isStream(source)) return (scope) => pump(source, scope);
  return () => Effect.succeed({ body: source, rethrow: Effect.void });
}

/** Runs a Stream into a body, as fast as that is read, until the scope closes. */
function pump<R>(
  stream: Stream.Stream<Input, unknown, R>,
  scope: Scope.Scope,
): Effect.Effect<Feed, never, R> {
  const { readable, writable } = new TransformStream<Input, Input>();
  const writer = writable.getWriter();
  // A write is refused once the fold has its verdict. Closing the scope then ends the wait.
  const sent = (send: () => Promise<void>): Effect.Effect<void> =>
    Effect.promise(() => new Promise<void>((resolve) => void send().then(resolve, () => {})));

  let crash: Cause.Cause<never> | undefined;
  const rethrow = Effect.suspend(() => (crash ? Effect.failCause(crash) : Effect.void));
  return Stream.runForEach(stream, (input) => sent(() => writer.write(input))).pipe(
    Effect.matchEffect({
      onSuccess: () => sent(() => writer.close()),
      // The fold takes a bare string for the reason of an abort.
      onFailure: (error) =>
        sent(() => writer.abort(typeof error === "string" ? new Error(error) : error)),
    }),
    Effect.onError((cause) =>
      Effect.sync(() => {
        crash = cause;
        writer.abort().catch(() => {});
      }),
    ),
    Effect.interruptible,
    Effect.forkIn(scope),
    Effect.as({ body: readable, rethrow }),
  );
}

/** The message of a reply. Interruption cancels the source, and misuse is a defect. */
export function message<R = never>(
  source: EffectSource<R>,
  options?: EffectOptions,
): Effect.Effect<Message, ReplyError, R> {
  const open = feedOf(source);
  const read = ({ body, rethrow }: Feed): Effect.Effect<Message, ReplyError> =>
    Effect.promise((signal) => fold(body, { ...options, signal })).pipe(
      Effect.tap(() => rethrow),
      Effect.flatMap((outcome) => {
        const error = errorFor(outcome);
        return error ? Effect.fail(tagged(error)) : Effect.succeed(outcome.message!);
      }),
    );
  return Effect.acquireUseRelease(
    Scope.make(),
    (scope) => Effect.flatMap(open(scope), read),
    (scope) => Scope.close(scope, Exit.void),
  );
}

/** The updates of `follow`: every good event, and then the failure, if there is one. */
export function updates<R = never>(
  source: EffectSource<R>,
  options?: EffectOptions,
): Stream.Stream<Update, ReplyError, R> {
  const open = feedOf(source);
  const read = ({ body, rethrow }: Feed): Stream.Stream<Update, ReplyError> =>
    Stream.fromAsyncIterable(follow(body, options), (error) => ({
      _tag: "Thrown" as const,
      error,
    })).pipe(
      Stream.catchTag("Thrown", ({ error }) =>
        Stream.fromEffect(
          Effect.flatMap(rethrow, () =>
            error instanceof FoldError ? Effect.fail(tagged(error)) : Effect.die(error),
          ),
        ),
      ),
      Stream.concat(Stream.drain(Stream.fromEffect(rethrow))),
    );
  return Stream.flatMap(Stream.fromEffect(Scope.make()), (scope) =>
    Stream.ensuring(
      Stream.flatMap(Stream.fromEffect(Effect.suspend(() => open(scope))), read),
      Scope.close(scope, Exit.void),
    ),
  );
}

/** Just the events of `updates`. */
export function events<R = never>(
  source: EffectSource<R>,
  options?: EffectOptions,
): Stream.Stream<StreamEvent, ReplyError, R> {
  return Stream.map(updates(source, options), ({ event }) => event);
}
