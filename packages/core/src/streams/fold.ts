import { messageOf } from "../fold/fold-error.js";
import type { Outcome } from "../fold/outcome.js";
import type { Message } from "../generated/types.js";
import type { FoldOptions } from "../support/options.js";
import { Driver } from "./driver.js";
import { bodyPipeline, streamPipeline } from "./pipeline.js";
import { responseOf, type BodySource, type Source } from "./source.js";

/**
 * Checks a streamed reply and folds it into a message. A broken reply is an outcome, not an exception:
 * the promise rejects only if it is called with wrong arguments.
 */
export function fold(source: Source, options: FoldOptions = {}): Promise<Outcome> {
  return drain(source, options, streamPipeline);
}

/** The message of a complete reply with no unfinished call. Otherwise it throws a `FoldError`. */
export async function foldMessage(source: Source, options?: FoldOptions): Promise<Message> {
  return messageOf(await fold(source, options));
}

/** Checks a non-streaming reply, a JSON body, under the same rules as `fold`. */
export function readMessage(source: BodySource, options: FoldOptions = {}): Promise<Outcome> {
  return drain(source, options, bodyPipeline);
}

export function drain(
  source: Source,
  options: FoldOptions,
  pipeline: typeof bodyPipeline,
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const driver = new Driver(pipeline(options, responseOf(source)), options, resolve);
    driver.timeouts.resume();
    driver.read(source).catch((misuse: unknown) => {
      driver.abandon();
      reject(misuse);
    });
  });
}
