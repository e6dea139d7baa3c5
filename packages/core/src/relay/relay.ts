import { isErrorStatus, typeFor } from "../fold/failure.js";
import { FoldError } from "../fold/fold-error.js";
import type { Outcome } from "../fold/outcome.js";
import { Driver } from "../streams/driver.js";
import { streamPipeline } from "../streams/pipeline.js";
import { responseOf, type Source } from "../streams/source.js";
import { toJson } from "../support/digits.js";
import type { FoldOptions } from "../support/options.js";
import {
  EventBody,
  STREAM_HEADERS,
  errorEvent,
  errorToSend,
  type ErrorToSend,
  type WriteOptions,
} from "../write/event-response.js";
import type { Rewrites } from "./relayed-blocks.js";
import { RelayedMessage } from "./relayed-message.js";

/**
 * The options of `relay`: those of `fold` for the upstream's reply, and those for the stream that
 * it writes.
 */
export interface RelayOptions extends FoldOptions, WriteOptions {
  /**
   * By block type, a function that changes or drops such blocks. They are held back until they are
   * whole. Blocks of other types stay live.
   */
  rewrite?: Rewrites | undefined;
  /** Called once with what the upstream's reply folded to, which is `aborted` if the relay stopped reading it first. */
  onOutcome?: ((outcome: Outcome) => void) | undefined;
}

const HEADERS_PASSED_ON = /^(retry-after(-ms)?|x-should-retry|request-id|anthropic-ratelimit-.*)$/i;

/**
 * Checks an upstream reply and passes it on, live, in the API's own form. It ends with `message_stop`
 * only if `fold` would say `complete`, and otherwise with an `error` event. An error status stays one.
 */
export function relay(source: Source, options: RelayOptions = {}): Response {
  const upstream = responseOf(source);
  const isRefusal = upstream !== undefined && isErrorStatus(upstream.status);
  const body = new EventBody(
    // JSON allows white space before a value.
    {
      onSilence: () => (isRefusal ? body.write(" ") : message.ping()),
      onCancel: () => driver.abort(),
    },
    options,
  );
  const message = new RelayedMessage(body.write, options.rewrite);

  function fail(cause: unknown, known?: ErrorToSend): void {
    if (body.isOver) return;
    const event = { ...message.errorEvent, ...errorEvent(errorToSend(cause, options, known)) };
    if (isRefusal) body.write(toJson(event));
    else body.send(event);
    body.end();
  }

  function conclude(outcome: Outcome): void {
    try {
      options.onOutcome?.(outcome);
      if (body.isOver) return;
      if (outcome.status !== "complete") return fail(new FoldError(outcome), errorOf(outcome));
      message.end(outcome);
      body.end();
    } catch (cause) {
      fail(cause);
    }
  }

  // The last event can be folded from a timer, where an exception would end the process.
  const pipeline = streamPipeline(options, upstream, (event, { builder }) => {
    try {
      if (!body.isOver) message.add(event, builder);
    } catch (cause) {
      fail(cause);
    }
  });
  const driver = new Driver(pipeline, options, conclude);
  // A slow client must not be taken for an idle upstream.
  const holdBack = (): Promise<void> | undefined => {
    if (body.isOver) driver.abort();
    const room = body.flush();
    if (room) driver.timeouts.pause();
    return room?.then(() => (driver.ended ? undefined : driver.timeouts.resume()));
  };
  driver.timeouts.resume();
  driver.read(source, holdBack).catch((cause: unknown) => {
    fail(cause);
    driver.abort(cause);
  });

  const headers = new Headers(isRefusal ? { "content-type": "application/json" } : STREAM_HEADERS);
  upstream?.headers.forEach(
    (value, name) => HEADERS_PASSED_ON.test(name) && headers.set(name, value),
  );
  // A redirect, or a status that no `Response` can have, is no error that a client would understand.
  const status = !isRefusal
    ? 200
    : upstream.status >= 400 && upstream.status < 600
      ? upstream.status
      : 502;
  return new Response(body.stream, { status, headers });
}

/** It names a rule and quotes nothing, since the content may be one that a rewrite would hide. */
function errorOf(outcome: Outcome): ErrorToSend {
  if (outcome.status === "failed") {
    // Another vendor's name for an error means nothing to the client, but its status does.
    const { error, httpStatus } = outcome;
    const isForeign = httpStatus !== undefined && !error.type.endsWith("_error");
    return isForeign ? { ...error, type: typeFor(httpStatus) } : error;
  }
  if (outcome.status === "aborted") return { type: "api_error", message: "The reply was aborted." };
  if (outcome.status === "truncated") {
    const { kind } = outcome.cause;
    return kind === "idle" || kind === "stalled"
      ? { type: "timeout_error", message: "The upstream reply timed out." }
      : { type: "api_error", message: "The upstream reply broke off." };
  }
  const fault = outcome.diagnostics.find(({ severity }) => severity === "error");
  return { type: "api_error", message: `The upstream reply broke the protocol (${fault?.rule}).` };
}
