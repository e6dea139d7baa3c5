import { Command, CommanderError, Option } from "commander";
import { REPORTS, check, type CheckOptions } from "./commands/check.js";
import { explain } from "./commands/explain.js";
import { fold } from "./commands/fold.js";
import { EXIT, UsageError, type ExitCode, type Io } from "./io.js";
import { complain } from "./terminal.js";

const VERSION = "0.1.0";

const EXIT_CODES = `
Exit codes:
  0  nothing is wrong
  1  an error was found
  2  wrong usage, or a file that cannot be read`;

/** Runs the command, and gives its exit code. */
export async function main(args: string[], io: Io): Promise<ExitCode> {
  let code: ExitCode = EXIT.ok;
  const program = new Command("deltafold")
    .description("Check and fold traffic of the Anthropic Messages API.")
    .version(VERSION)
    .addHelpText("after", EXIT_CODES)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
    });

  program
    .command("check")
    .description("say what is wrong in captured traffic, and where")
    .argument("<path...>", "files, or - for standard input")
    .addOption(
      new Option("--format <format>", "the report").choices(Object.keys(REPORTS)).default("pretty"),
    )
    .action(
      async (paths: string[], options: CheckOptions) =>
        void (code = await check(paths, options, io)),
    );

  program
    .command("fold")
    .description("print each reply's message as JSON, one a line")
    .argument("<path>", "a file, or - for standard input")
    .action(async (path: string) => void (code = await fold(path, io)));

  program
    .command("explain")
    .description("say what a rule means, or list the rules")
    .argument("[rule]", "a rule id, such as delta-after-block-stop")
    .action((rule: string | undefined) => void (code = explain(rule, io)));

  try {
    await program.parseAsync(args, { from: "user" });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.unusable;
    if (!(error instanceof UsageError)) throw error;
    complain(io, error.message);
    return EXIT.unusable;
  }
}
