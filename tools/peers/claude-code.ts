/** Claude Code, as its users script it. It starts anew for each reply, as it keeps its history. */
import { execFileSync, spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { TIMEOUT_MS, pathOf, type Client } from "./client.js";
import { contentOf, type LooseMessage, type Reading } from "./reading.js";

export const PROGRAM = pathOf("node_modules/@anthropic-ai/claude-agent-sdk-linux-x64/claude");
const ARGUMENTS = ["-p", "hi", "--tools", "", "--output-format", "stream-json", "--verbose"];
export const QUIET = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  CLAUDE_CODE_MAX_RETRIES: "0",
  DISABLE_AUTOUPDATER: "1",
};

interface Line {
  type: string;
  message?: LooseMessage & { model?: string };
  is_error?: boolean;
  result?: string;
  stop_reason?: string | null;
}

function readingOf(lines: Line[], next: unknown): Reading {
  const result = lines.findLast(({ type }) => type === "result");
  if (!result) return { error: "It ended with no result." };
  // Its own notices are assistant lines too.
  const blocks = lines
    .filter(({ type, message }) => type === "assistant" && message?.model !== "<synthetic>")
    .flatMap(({ message }) => message!.content)
    .filter(({ input }) => !("__unparsedToolInput" in Object(input)));
  const { stop, ...content } = contentOf({ content: blocks, stop_reason: result.stop_reason });
  if (next === undefined)
    return result.is_error ? { error: result.result ?? "" } : { ...content, stop: stop ?? null };
  const { messages } = next as { messages: LooseMessage[] };
  const answersCalls = messages.some(
    (turn) =>
      Array.isArray(turn.content) && turn.content.some(({ type }) => type === "tool_result"),
  );
  // The result line tells only of the last request, so the stop reason is not known.
  return answersCalls ? content : { ...content, askedAgain: true };
}

export const claudeCode: Client = {
  name: "Claude Code",
  version: () =>
    execFileSync(PROGRAM, ["--version"], { env: QUIET, encoding: "utf8" }).split(" ")[0]!,
  start: (env) => ({
    async ask(_stream, requests) {
      const child = spawn(PROGRAM, ARGUMENTS, {
        env: { ...env, ...QUIET },
        cwd: env.HOME,
        stdio: ["ignore", "pipe", "ignore"],
        timeout: TIMEOUT_MS,
        // It can spin, as on a block index in the billions, and then ignores a gentler signal.
        killSignal: "SIGKILL",
      });
      const lines = (await text(child.stdout)).split("\n").filter(Boolean);
      if (child.killed) throw new Error("Claude Code hung.");
      return readingOf(
        lines.map((line) => JSON.parse(line) as Line),
        requests[1],
      );
    },
    stop() {},
  }),
};
