/** Each real gateway, in each way in which it is probed. */
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tinyModel } from "./tiny-model.js";

export interface Setup {
  /** Lasting: the findings and their commands name it. */
  name: string;
  gateway: string;
  /** How it is configured, in a few words. */
  configuration: string;
  /** What `run.sh` must install for it. */
  install: "npm" | "litellm" | "llama.cpp";
  upstream?: "anthropic" | "openai";
  model: string;
  headers?: string[];
  version(): string;
  command(port: number): string[];
}

/** The sandbox has a network of its own, so this port is free. */
export const UPSTREAM_PORT = 9000;
const UPSTREAM = `http://127.0.0.1:${UPSTREAM_PORT}`;

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

const npmVersion = (name: string) => (): string =>
  (
    JSON.parse(readFileSync(pathOf(`node_modules/${name}/package.json`), "utf8")) as {
      version: string;
    }
  ).version;

const condaVersion = (name: string) => (): string =>
  readdirSync(pathOf(`.cache/${name}/conda-meta`))
    .map((file) => /^(.+)-([^-]+)-[^-]+$/.exec(file))
    .find((match) => match?.[1] === name)![2]!;

function scratchFile(name: string, content: string | Buffer): string {
  const path = join(tmpdir(), name);
  writeFileSync(path, content);
  return path;
}

function llms(name: string, upstream: "anthropic" | "openai", transformers: string[]): Setup {
  const endpoint = `${UPSTREAM}/v1/${upstream === "openai" ? "chat/completions" : "messages"}`;
  return {
    name,
    gateway: "@musistudio/llms",
    configuration: `with the transformers ${transformers.join(", ")}`,
    install: "npm",
    upstream,
    model: "up,m",
    version: npmVersion("@musistudio/llms"),
    command: (port) => [
      process.execPath,
      pathOf("programs/llms.mjs"),
      String(port),
      endpoint,
      ...transformers,
    ],
  };
}

function liteLlm(upstream: "anthropic" | "openai", model: string, api_base: string): Setup {
  const config = {
    model_list: [{ model_name: "m", litellm_params: { model, api_base, api_key: "made-up" } }],
  };
  return {
    name: `litellm-${upstream}`,
    gateway: "LiteLLM",
    configuration: `with the model ${model}`,
    install: "litellm",
    upstream,
    model: "m",
    version: condaVersion("litellm"),
    command: (port) => [
      "env",
      "LITELLM_LOCAL_MODEL_COST_MAP=True",
      "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True",
      pathOf(".cache/litellm/bin/python"),
      pathOf("programs/litellm_proxy.py"),
      `--config=${scratchFile("litellm.yaml", JSON.stringify(config))}`,
      ...`--host 127.0.0.1 --port ${port} --telemetry False`.split(" "),
    ],
  };
}

export const setups: Setup[] = [
  llms("llms-openai", "openai", ["streamoptions"]),
  llms("llms-reasoning", "openai", ["reasoning", "streamoptions"]),
  llms("llms-anthropic", "anthropic", ["Anthropic"]),
  {
    name: "portkey-anthropic",
    gateway: "@portkey-ai/gateway",
    configuration: "with the provider anthropic",
    install: "npm",
    upstream: "anthropic",
    model: "claude-sonnet-4-5",
    headers: ["x-portkey-provider: anthropic", `x-portkey-custom-host: ${UPSTREAM}/v1`],
    version: npmVersion("@portkey-ai/gateway"),
    // It has no option for its host, and so must run only where there is nothing but loopback.
    command: (port) => [
      process.execPath,
      pathOf("node_modules/@portkey-ai/gateway/build/start-server.js"),
      `--port=${port}`,
      "--headless",
    ],
  },
  liteLlm("openai", "hosted_vllm/m", `${UPSTREAM}/v1`),
  liteLlm("anthropic", "anthropic/claude-sonnet-4-5", UPSTREAM),
  {
    name: "llama.cpp",
    gateway: "llama.cpp",
    configuration: "with a model of random weights",
    install: "llama.cpp",
    model: "m",
    version: () => `b${condaVersion("llama.cpp")()}`,
    command: (port) => [
      pathOf(".cache/llama.cpp/bin/llama-server"),
      "--model",
      scratchFile("tiny.gguf", tinyModel()),
      ...`--host 127.0.0.1 --port ${port} --offline --jinja --chat-template chatml --temp 0 --threads 1`.split(
        " ",
      ),
    ],
  },
];
