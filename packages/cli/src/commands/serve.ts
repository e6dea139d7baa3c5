import { readFile } from "node:fs/promises";
import type { Reply } from "#capture";
import type { Answer } from "#testkit";
import { open, whyUnreadable } from "../inputs.js";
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
  for await (const { reply } of capture.exchanges) if (reply) replies.push(reply);
  if (capture.format !== "sse" || replies.length > 1 || path === "-") return replies.map(answerFor);
  // One stream is served byte for byte, so that a broken one stays broken in just its own way.
  const frames = (await readFile(path, "latin1")).split(/(?<=\n\r?\n)/);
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
    const found = await answersIn(path, io).catch((error: unknown) => {
      throw new UsageError(`cannot read ${path}: ${whyUnreadable(error)}`);
    });
    if (found.length === 0) throw new UsageError(`${path} holds no reply`);
    for (const answer of found) answers.push({ ...answer, delay });
  }
  const testkit = await import("#testkit");
  const server = await testkit.serve(answers, { port }).catch((error: unknown) => {
    throw new UsageError(`cannot listen on port ${port}: ${whyUnreadable(error)}`);
  });
  io.stdout.write(`Serving ${plural(answers.length, "reply", "replies")} at ${server.url}\n`);
  return EXIT.ok;
}
