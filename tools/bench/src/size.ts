/** What `fold` alone, and the official SDK's stream classes, add to a bundle. */
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { printTable } from "./measure.js";

const ENTRIES = {
  fold: 'export { fold } from "@deltafold/core"',
  "Core's main entry, whole": 'export * from "@deltafold/core"',
  "The SDK's stream classes": `export { Stream } from "@anthropic-ai/sdk/core/streaming";
    export { MessageStream } from "@anthropic-ai/sdk/lib/MessageStream"`,
};

function gzippedBytes(contents: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(outputFiles[0]!.contents, { level: 9 }).length;
}

export function size(): void {
  printTable(
    ["Bundle", "Minified and gzipped"],
    Object.entries(ENTRIES).map(([name, code]) => [
      name,
      `${(gzippedBytes(code) / 1000).toFixed(1)} KB`,
    ]),
  );
}
