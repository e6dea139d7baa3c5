import { FoldError } from "#core";
import { open, whyUnreadable } from "../inputs.js";
import { EXIT, UsageError, type ExitCode, type Io } from "../io.js";
import { complain, inertJson } from "../terminal.js";

/** Prints all that was folded, even of a reply that is not complete; the exit code tells. */
export async function fold(path: string, io: Io): Promise<ExitCode> {
  let replies = 0;
  let code: ExitCode = EXIT.ok;
  try {
    for await (const { reply } of (await open(path, io)).exchanges) {
      if (!reply) continue;
      replies++;
      const { outcome } = reply;
      if (outcome.message)
        io.stdout.write(`${inertJson(outcome.message, io.stdout.isTerminal ? 2 : 0)}\n`);
      if (outcome.status === "complete" && outcome.unfinished.length === 0) continue;
      complain(io, `${path}, reply ${replies}: ${new FoldError(outcome).message}`);
      code = EXIT.faulty;
    }
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${whyUnreadable(error)}`);
  }
  if (replies === 0) throw new UsageError(`${path} holds no reply`);
  return code;
}
