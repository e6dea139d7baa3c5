// Core ships as a few files, since Node spends more on finding each module than on running it.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const core = "packages/core";
const { exports } = JSON.parse(readFileSync(`${core}/package.json`, "utf8"));

rmSync(`${core}/dist/chunks`, { recursive: true, force: true });
await build({
  entryPoints: Object.values(exports).map((file) =>
    file.replace(/^\.\/dist(.*)\.js$/, `${core}/src$1.ts`),
  ),
  outdir: `${core}/dist`,
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  packages: "external",
  target: "es2022",
});
