/**
 * The clients that are libraries. Each has a program in `programs`, which for every line of input,
 * `stream` or `body`, makes one call and prints one line: a message in the API's shape, or `{ error }`.
 */
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { fromJson } from "#core/inspect";
import { TIMEOUT_MS, pathOf, versionOf, type Client } from "./client.js";
import { contentOf, type LooseMessage } from "./reading.js";

function looping(runtime: "node" | "python", program: string): Client["start"] {
  return (env) => {
    const child = spawn(pathOf(`.cache/conda/bin/${runtime}`), [pathOf(`programs/${program}`)], {
      env,
    });
    // Libraries log what they cannot parse. That matters only if the program then ends.
    let log = "";
    child.stderr.on("data", (chunk) => (log = `${log}${chunk}`.slice(-2000)));
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    return {
      async ask(stream) {
        child.stdin.write(stream ? "stream\n" : "body\n");
        const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS);
        const line = await lines.next();
        clearTimeout(timer);
        if (line.done) throw new Error(`${program} crashed or hung.\n${log}`);
        // Python keeps the digits of a large integer, which `JSON.parse` would lose here.
        const { value } = fromJson(line.value) as { value: LooseMessage | { error: string } };
        if ("content" in value && Array.isArray(value.content)) return contentOf(value);
        return "error" in value && typeof value.error === "string"
          ? { error: value.error }
          : contentOf({ content: [] });
      },
      stop: () => void child.kill(),
    };
  };
}

const fromNpm = (name: string, program: string): Client => ({
  name,
  version: () => versionOf(name),
  start: looping("node", program),
});

export const typescriptSdk = fromNpm("@anthropic-ai/sdk", "typescript-sdk.ts");
export const aiSdk = fromNpm("@ai-sdk/anthropic", "ai-sdk.ts");
export const langChain = fromNpm("@langchain/anthropic", "langchain.ts");

export const pythonSdk: Client = {
  name: "anthropic",
  version: () =>
    /^anthropic-([\d.]+)-/m.exec(readdirSync(pathOf(".cache/conda/conda-meta")).join("\n"))![1]!,
  start: looping("python", "python_sdk.py"),
};
