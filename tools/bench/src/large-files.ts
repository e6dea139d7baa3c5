/** `deltafold check` on a gigabyte of replies: its speed, and its peak memory. */
import { strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { printTable } from "./measure.js";
import { prose, textReply, toolReply } from "./wire.js";

const GIGABYTE = 1e9;
const BIN = fileURLToPath(new URL("../../../packages/cli/dist/bin.js", import.meta.url));
const REPORT_PEAK =
  "data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))";

/** Runs the command in a process of its own. */
export function runCommand(
  args: string[],
  nodeFlags: string[] = [],
): { status: number | null; stdout: string; seconds: number; peak: number } {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...nodeFlags, "--import", REPORT_PEAK, BIN, ...args],
    { encoding: "utf8" },
  );
  return {
    status,
    stdout,
    seconds: (performance.now() - began) / 1000,
    peak: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024,
  };
}

export function inScratchFolder(work: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), "deltafold-bench-"));
  try {
    work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function largeFiles(): void {
  // Replies of 10 to 300 events, one in four a tool call.
  const replies = Array.from({ length: 200 }, (_, n) =>
    n % 4 === 0 ? toolReply({ text: prose(200) }) : textReply(n % 10 === 1 ? 300 : 4 + (n % 30)),
  );
  const frames = replies.flatMap((reply) => reply.frames);
  const bodies = {
    SSE: frames.join(""),
    "JSON lines": frames
      .map((frame) => `${JSON.stringify(JSON.parse(frame.split("data: ")[1]!))}\n`)
      .join(""),
  };

  inScratchFolder((folder) => {
    const rows = Object.entries(bodies).map(([name, text]) => {
      const [path, bytes] = [join(folder, "capture"), Buffer.from(text)];
      const copies = Math.ceil(GIGABYTE / bytes.length);
      const file = openSync(path, "w");
      for (let copy = 0; copy < copies; copy++) writeSync(file, bytes);
      closeSync(file);

      const { stdout, seconds, peak } = runCommand(["check", path]);
      const count = (copies * replies.length).toLocaleString("en-US");
      strictEqual(
        stdout.trimEnd().split("\n").at(-1),
        `${count} exchanges in 1 file: 0 errors, 0 warnings.`,
      );
      return [name, count, ((copies * bytes.length) / 1e6 / seconds).toFixed(0), peak.toFixed(0)];
    });
    printTable(["1 GB of", "Replies", "MB/s", "Peak MB"], rows);
  });
}
