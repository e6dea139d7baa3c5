import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Reading } from "./reading.js";

export interface Client {
  /** As findings name it. */
  name: string;
  /** The version that is installed. */
  version(): string;
  /** `env` holds the server's address and a made-up key, and is all that the client may get. */
  start(env: NodeJS.ProcessEnv): RunningClient;
}

export interface RunningClient {
  /** Makes one call. `requests` fills with the bodies that the server gets meanwhile. */
  ask(stream: boolean, requests: readonly unknown[]): Promise<Reading>;
  stop(): void;
}

/** A guard against a client that hangs. */
export const TIMEOUT_MS = 60_000;

export const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export function versionOf(npmPackage: string): string {
  const manifest = readFileSync(pathOf(`node_modules/${npmPackage}/package.json`), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}
