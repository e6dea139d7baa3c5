/** Runs a user's command so that nothing which it starts outlives it, or us. */
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import type { Readable } from "node:stream";

export interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Standard error, without its middle if it is long. It may hold anything. */
  stderr: string;
}

export interface Subprocess {
  stdin: NodeJS.WritableStream;
  /** Must be read. It may close without an `end` event. */
  stdout: Readable;
  /** Resolves once the output is closed, and rejects if the command cannot be started. */
  ended: Promise<Ending>;
  /** What has come on standard error since this was last called, shortened as in `Ending`. */
  takeStderr(): string;
  /** Kills the command, and all that it started. */
  kill(): void;
}

/** Characters kept from each end of standard error: some runtimes name the cause first, and some last. */
const STDERR_KEPT = 4096;
/** A process that has left the group can hold the pipes open for ever. */
const DRAIN_MS = 100;
const HAS_GROUPS = process.platform !== "win32";
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const running = new Set<ChildProcessWithoutNullStreams>();

function killGroup(child: ChildProcessWithoutNullStreams): void {
  // Only once, since the system may give the id to another process afterwards.
  if (!running.delete(child)) return;
  try {
    process.kill(HAS_GROUPS ? -child.pid! : child.pid!, "SIGKILL");
  } catch {
    // Nothing is left of the group.
  }
}

function killAll(): void {
  for (const child of running) killGroup(child);
}

/** A group of its own does not get the terminal's Ctrl-C, so we end it before we go. */
function dieOf(signal: NodeJS.Signals): void {
  killAll();
  process.off(signal, dieOf);
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function killAllWhenWeEnd(): void {
  if (process.listeners("exit").includes(killAll)) return;
  process.on("exit", killAll);
  for (const signal of FATAL_SIGNALS) process.on(signal, dieOf);
}

function keepEnds(stream: Readable): () => string {
  let kept = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    kept += text;
    if (kept.length > 2 * STDERR_KEPT)
      kept = `${kept.slice(0, STDERR_KEPT)}\n…\n${kept.slice(-STDERR_KEPT)}`;
  });
  return () => {
    const taken = kept;
    kept = "";
    return taken;
  };
}

export function start([program, ...args]: string[], env?: NodeJS.ProcessEnv): Subprocess {
  killAllWhenWeEnd();
  const child = spawn(program!, args, { env, detached: HAS_GROUPS });
  if (child.pid !== undefined) running.add(child);
  // A command may stop reading as soon as it has seen enough.
  child.stdin.on("error", () => {});
  const stderr = keepEnds(child.stderr);

  let drain: NodeJS.Timeout | undefined;
  const closePipes = (): void => {
    child.stdout.destroy();
    child.stderr.destroy();
  };
  child.once("exit", () => {
    killGroup(child);
    // Timers run before I/O, so what is already in the pipes gets one more turn to be read.
    drain = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
  });
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on("error", reject).once("close", (code, signal) => {
      clearTimeout(drain);
      resolve({ code, signal, stderr: stderr() });
    });
  });
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    ended,
    takeStderr: stderr,
    kill: () => killGroup(child),
  };
}
