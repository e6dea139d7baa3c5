import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { onTestFinished } from "vitest";
import { main } from "../../packages/cli/src/main.js";

export const BIN = new URL("../../packages/cli/dist/bin.js", import.meta.url).pathname;

/** Runs the command in this process. */
export async function run(args, { stdin = "", isTerminal = false, env = {} } = {}) {
  const result = { stdout: "", stderr: "" };
  const output = (name) => ({ isTerminal, write: (text) => void (result[name] += text) });
  const code = await main(args, {
    stdin: Readable.from([Buffer.from(stdin)]),
    stdout: output("stdout"),
    stderr: output("stderr"),
    env,
  });
  return { code, ...result };
}

/** A folder with these files, for the length of one test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "deltafold-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The interpreter itself, which starts sooner than a version manager's shim. Tests skip without it. */
export const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).stdout?.trim();
