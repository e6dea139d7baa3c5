/** The version is stated in the root manifest alone. Everything else that has it is written from that. */
import { readFileSync, readdirSync } from "node:fs";

const read = (path: string): { version: string } => JSON.parse(readFileSync(path, "utf8"));

export function writeVersions(): Record<string, string> {
  const { version } = read("package.json");
  const constant = `// Generated from the root package.json by \`pnpm generate\`. Do not edit.

export const VERSION = "${version}";`;
  const manifests = readdirSync("packages").map((name) => {
    const path = `packages/${name}/package.json`;
    return [path, JSON.stringify({ ...read(path), version }, null, 2)];
  });
  return {
    ...Object.fromEntries(manifests),
    "packages/capture/src/generated/version.ts": constant,
    "packages/cli/src/generated/version.ts": constant,
  };
}
