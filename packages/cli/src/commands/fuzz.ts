import { stripVTControlCharacters } from "node:util";
import { digitsAt, fromJson } from "#core/inspect";
import type { Handler } from "#testkit";
import { EXIT, UsageError, type ExitCode, type Io } from "../io.js";
import { systemReason } from "../inputs.js";
import { start, type Ending } from "../subprocess.js";
import { inert, inertJson, plural } from "../terminal.js";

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

const OUTPUT_MIB = 16;

const quoted = (word: string): string =>
  /^[\w./=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The stream goes to the command's standard input, and the message comes from its output. */
function commandHandler(command: string[], onUnstartable: (error: unknown) => void): Handler {
  async function run(
    response: Response,
    signal: AbortSignal,
  ): Promise<Ending & { stdout?: string }> {
    const child = start(command);
    signal.addEventListener("abort", () => child.kill());
    void feed(response, child.stdin);
    const chunks: Buffer[] = [];
    let room = OUTPUT_MIB * 2 ** 20;
    child.stdout.on("data", (chunk: Buffer) => {
      if ((room -= chunk.length) < 0) child.kill();
      else chunks.push(chunk);
    });
    const ending = await child.ended;
    return room < 0 ? ending : { ...ending, stdout: Buffer.concat(chunks).toString() };
  }

  return async (response, context) => {
    const { code, signal, stdout, stderr } = await run(response, context.signal).catch(
      (error: unknown) => {
        onUnstartable(error);
        throw error;
      },
    );
    // Returned, since to throw is the right answer to a broken stream.
    if (stdout === undefined) return `more output than the limit of ${OUTPUT_MIB} MiB`;
    if (code === 0) return resultIn(stdout);
    const said = stripVTControlCharacters(stderr.trim() || stdout.slice(-4096).trim());
    throw new Error(`exit ${code ?? signal}${said && `\n${said}`}`);
  };
}

/** What a command printed. As in the fold, an integer that a double would change becomes its digits. */
function resultIn(stdout: string): unknown {
  const parsed = fromJson(stdout);
  if (typeof parsed !== "object") return stdout;
  return JSON.parse(
    JSON.stringify(parsed.value, function (this: object, key, member: unknown) {
      return digitsAt(this, key) ?? member;
    }),
  );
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
  if (!command[0])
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
    `deltafold fuzz --replay ${token} -- ${inert(command.map(quoted).join(" "))}`;
  if (options.format === "json") io.stdout.write(`${inertJson(result, 2)}\n`);
  else if (result.passed)
    io.stdout.write(`The handler passed ${plural(result.streams, "stream")}.\n`);
  else io.stdout.write(`${testkit.formatFindings(result.findings, replayLine)}\n`);
  return result.passed ? EXIT.ok : EXIT.faulty;
}
