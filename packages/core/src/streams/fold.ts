import { messageOf } from "../fold-error.js";
import { Reply } from "../fold/reply.js";
import { MessageBody } from "../fold/whole-body.js";
import type { Message } from "../generated/types.js";
import type { FoldOptions } from "../options.js";
import type { Outcome } from "../outcome.js";
import { Intake, type Step } from "./intake.js";
import { pump, stepFor, type BodySource, type Source } from "./source.js";

/** Checks a streamed reply and folds it into a message. It rejects only on the caller's misuse. */
export function fold(source: Source, options: FoldOptions = {}): Promise<Outcome> {
  return drain(source, options, () => new Reply(options));
}

/** The message of a complete reply with no unfinished call. Otherwise it throws a `FoldError`. */
export async function foldMessage(source: Source, options?: FoldOptions): Promise<Message> {
  return messageOf(await fold(source, options));
}

/** Checks a non-streaming reply, a JSON body, under the same rules as `fold`. */
export function readMessage(source: BodySource, options: FoldOptions = {}): Promise<Outcome> {
  return drain(source, options, () => new MessageBody(options));
}

function drain(source: Source, options: FoldOptions, usual: () => Step): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const step = stepFor(source, options, usual);
    const intake = new Intake(step, options, () => resolve(step.outcome()));
    intake.watchdog.resume();
    pump(source, intake, (input) => intake.write(input)).catch((misuse: unknown) => {
      intake.abandon();
      reject(misuse);
    });
  });
}
