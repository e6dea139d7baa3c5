import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { Handler } from "#testkit";
import { EXIT, UsageError, type ExitCode, type Io } from "../io.js";
import { systemReason } from "../inputs.js";
import { inertJson, plural } from "../terminal.js";

export interface FuzzOptions {
  seed: number;
  runs: number;
  timeout: number;
  include?: string[];
  exclude?: string[];
  replay?: string;
  save?: string;
  list?: boolean;
  format: "pretty" | "json";
}

const quoted = (word: string): string =>
  /^[\w./=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The stream goes to the command's standard input, and the message comes from its output. */
function commandHandler(
  [program, ...args]: string[],
  onUnstartable: (error: unknown) => void,
): Handler {
  return async (response, { signal }) => {
    const child = spawn(program!, args, { signal, killSignal: "SIGKILL" });
    child.on("error", (error) => error.name === "AbortError" || onUnstartable(error));
    // A handler may stop reading as soon as it has seen enough.
    child.stdin.on("error", () => {});
    void feed(response, child.stdin);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close") as Promise<[number | null]>,
    ]);
    if (code !== 0)
      throw new Error(`exit ${code ?? child.signalCode}: ${stderr.trim().split("\n").at(-1)}`);
    try {
      return JSON.parse(stdout) as unknown;
    } catch {
      return stdout;
    }
  };
}

async function feed(response: Response, stdin: NodeJS.WritableStream): Promise<void> {
  try {
    for await (const chunk of response.body!)
      await new Promise((written) => stdin.write(chunk, written));
  } catch {
    // A pipe cannot be reset, only closed.
  }
  stdin.end();
}

export async function fuzz(command: string[], options: FuzzOptions, io: Io): Promise<ExitCode> {
  // The testkit loads Effect, which the other commands should not wait for.
  const testkit = await import("#testkit");
  if (options.list) {
    for (const { layer, name, description } of testkit.variations)
      io.stdout.write(`${layer.padEnd(10)}${name}: ${description}\n`);
    return EXIT.ok;
  }
  if (command.length === 0)
    throw new UsageError("name the handler's command, as in: deltafold fuzz -- python3 handler.py");

  let unstartable: unknown;
  const handler = commandHandler(command, (error) => (unstartable ??= error));
  const result = await testkit
    .fuzz(handler, { ...options, saveTo: options.save })
    .catch((error: unknown) => {
      throw new UsageError(
        error instanceof RangeError ? error.message : `cannot save: ${systemReason(error)}`,
      );
    });
  if (unstartable) throw new UsageError(`cannot run ${command[0]}: ${systemReason(unstartable)}`);

  const replayLine = (token: string): string =>
    `deltafold fuzz --replay ${token} -- ${command.map(quoted).join(" ")}`;
  if (options.format === "json") io.stdout.write(`${inertJson(result, 2)}\n`);
  else if (result.passed)
    io.stdout.write(`The handler passed ${plural(result.streams, "stream")}.\n`);
  else io.stdout.write(`${testkit.formatFindings(result.findings, replayLine)}\n`);
  return result.passed ? EXIT.ok : EXIT.faulty;
}
