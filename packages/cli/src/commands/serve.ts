import { readFile } from "node:fs/promises";
import type { Reply } from "#capture";
import type { Answer } from "#testkit";
import { open, repliesIn, systemReason } from "../inputs.js";
import { EXIT, UsageError, type ExitCode, type Io } from "../io.js";
import { plural } from "../terminal.js";

export interface ServeOptions {
  port: number;
  delay: number;
}

function answerFor({ outcome, form, events = [] }: Reply): Answer {
  if (form === "stream") return { chunks: events.map(({ event }) => event) };
  if (outcome.status !== "failed")
    return outcome.message ? { message: outcome.message } : { drop: true };
  return { error: outcome.error, ...(outcome.httpStatus && { status: outcome.httpStatus }) };
}

async function answersIn(path: string, io: Io): Promise<Answer[]> {
  const capture = await open(path, io, { keepEvents: true });
  const replies: Reply[] = [];
  for await (const { reply } of repliesIn(capture, path)) replies.push(reply);
  const isLoneStream = capture.format === "sse" && replies.length === 1 && path !== "-";
  const text = isLoneStream ? await readFile(path, "latin1") : "";
  if (!/^(event|data):/m.test(text)) return replies.map(answerFor);
  // One stream is served byte for byte, so that a broken one stays broken in just its own way.
  const frames = text.split(/(?<=\n\r?\n)/);
  return [{ chunks: frames.map((frame) => Buffer.from(frame, "latin1")) }];
}

/** Returns once the server listens. It then runs until the process is stopped. */
export async function serve(
  paths: string[],
  { port, delay }: ServeOptions,
  io: Io,
): Promise<ExitCode> {
  const answers: Answer[] = [];
  for (const path of paths) {
    for (const answer of await answersIn(path, io)) answers.push({ ...answer, delay });
  }
  const testkit = await import("#testkit");
  const server = await testkit.serve(answers, { port }).catch((error: unknown) => {
    throw new UsageError(`cannot listen on port ${port}: ${systemReason(error)}`);
  });
  io.stdout.write(`Serving ${plural(answers.length, "reply", "replies")} at ${server.url}\n`);
  return EXIT.ok;
}
