import type { Capture, Finding, Reply } from "#capture";
import { FoldError, type Message } from "#core";
import { open, repliesIn } from "../inputs.js";
import { EXIT, type ExitCode, type Io } from "../io.js";
import { formatFinding } from "../reports/finding.js";
import { colorsFor, complain, inertJson } from "../terminal.js";

/** Why a reply's message cannot be used as it is, if it cannot. */
export function flawOf({ outcome }: Reply, capture: Capture): string | undefined {
  if (outcome.status === "complete" && outcome.unfinished.length === 0) return undefined;
  return capture.mask(new FoldError(outcome).message);
}

/** A stop reason can arrive before the stream breaks, and would make the message look finished. */
function shownMessage({ outcome: { status, message } }: Reply): Message | undefined {
  return message && status !== "complete" ? { ...message, stop_reason: null } : message;
}

/** Prints all that was folded, even of a reply that is not complete; the exit code tells. */
export async function fold(path: string, io: Io): Promise<ExitCode> {
  const capture = await open(path, io);
  const tell = (findings: Finding[]): void => {
    const lines = findings.flatMap((finding) =>
      formatFinding(finding, path, colorsFor(io.stderr, io.env)),
    );
    if (lines.length > 0) io.stderr.write(`${lines.join("\n")}\n`);
  };
  let number = 0;
  let code: ExitCode = EXIT.ok;
  for await (const { reply, diagnostics } of repliesIn(capture, path)) {
    const [message, flaw] = [shownMessage(reply), flawOf(reply, capture)];
    number++;
    if (message) io.stdout.write(`${inertJson(message, io.stdout.isTerminal ? 2 : 0)}\n`);
    // What is wrong with the request is for `check` to say.
    tell(
      diagnostics.filter(
        ({ rule }) =>
          rule === "go-struct-dump" || reply.outcome.diagnostics.some((each) => each.rule === rule),
      ),
    );
    if (flaw === undefined) continue;
    complain(io, `${path}, reply ${number}: ${flaw}`);
    code = EXIT.faulty;
  }
  tell(capture.diagnostics);
  return code;
}
