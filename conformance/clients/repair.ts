/**
 * Claude Code makes a tool round trip with a server that sends no event names: through `deltafold proxy`
 * it has to ask again, and with `--repair` it does not. `pnpm test:repair` runs it in the sandbox.
 */
import { deepStrictEqual, match, ok } from "node:assert";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { encode } from "#core";
import { reply, serve, type Answer } from "#testkit";
import { PROGRAM, QUIET } from "../../tools/peers/claude-code.js";

const file_path = join(homedir(), "tide.txt");
writeFileSync(file_path, "High water is at noon.");

function answerTo(body: unknown): Answer {
  const hasRead = JSON.stringify(body).includes("High water is at noon.");
  const message = hasRead ? reply("At noon.") : reply({ call: "Read", input: { file_path } });
  if (!(body as { stream?: boolean }).stream) return message;
  return { chunks: Array.from(encode(message), (event) => `data: ${JSON.stringify(event)}\n\n`) };
}

/** Whether each request asked for a stream, and what was printed. */
async function through(
  ...options: string[]
): Promise<{ streams: boolean[]; stdout: string; stderr: string }> {
  const server = await serve(({ body }) => answerTo(body));
  const claude = [
    PROGRAM,
    "-p",
    "When is high water?",
    "--tools",
    "Read",
    "--allowedTools",
    "Read",
  ];
  const running = promisify(execFile)(
    process.execPath,
    [resolve("packages/cli/dist/bin.js"), "proxy", server.url, ...options, "--", ...claude],
    {
      env: { ...process.env, ...QUIET, ANTHROPIC_API_KEY: "made-up" },
      cwd: homedir(),
      timeout: 120_000,
    },
  );
  running.child.stdin!.end();
  const printed = await running.finally(() => server.close());
  return {
    ...printed,
    streams: server.requests.map(({ body }) => (body as { stream?: boolean }).stream === true),
  };
}

ok(
  (await through()).streams.includes(false),
  "Without --repair, Claude Code no longer asks again.",
);

const { streams, stdout, stderr } = await through("--repair");
deepStrictEqual([streams, stdout.trim()], [[true, true], "At noon."]);
match(stderr, /missing-event-name/);
console.log("Through deltafold proxy --repair, Claude Code made its round trip in two requests.");
