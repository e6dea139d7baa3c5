// Core ships as a few files, since Node spends more on finding each module than on running it.
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const core = "packages/core";
const [esm, commonJs] = [`${core}/dist`, `${core}/dist/cjs`];
const { exports } = JSON.parse(readFileSync(`${core}/package.json`, "utf8"));

// A user's bundler cannot shorten a property's name, since it cannot tell that only core uses it. Never
// list a name that is also public, on the wire, or the platform's. A test compares the build with the source.
const INTERNAL_NAMES = `
  abandon appendsQuietly awaited builder deltas doubt exact expected fields flaw found framer
  frames hasError hasExtras hasInput head heard http incompleteForms isCall isComplete isInMessage
  isMalformed isWhole joined keysOf lastFallback lastLine lineEndsAfter linesBefore list listener
  messageWith opening oversized parsed pieces progress proven rawInput rejected sawMessageDelta
  state takeDeltas takesJoined timeouts
`;

rmSync(`${esm}/chunks`, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: Object.values(exports).map((files) =>
    files.default.replace(/^\.\/dist(.*)\.js$/, `${core}/src$1.ts`),
  ),
  outdir: esm,
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  packages: "external",
  target: "es2022",
  // This keeps the names, and writes constants in place, which a user's bundler can no longer do.
  minifySyntax: true,
  mangleProps: new RegExp(`^(${INTERNAL_NAMES.trim().replace(/\s+/g, "|")})$`),
  metafile: true,
});

// esbuild splits only ES modules. Converting them file by file lets the entries go on sharing chunks.
rmSync(commonJs, { recursive: true, force: true });
const declarations = readdirSync(esm, { recursive: true, encoding: "utf8" }).filter((file) =>
  file.endsWith(".d.ts"),
);
await build({
  entryPoints: Object.keys(metafile.outputs),
  outdir: commonJs,
  format: "cjs",
  platform: "node",
  target: "es2022",
});

// TypeScript takes a declaration for CommonJS or not by the nearest package.json, so each has its own.
for (const file of declarations) cpSync(`${esm}/${file}`, `${commonJs}/${file}`);
writeFileSync(`${commonJs}/package.json`, '{ "type": "commonjs", "sideEffects": false }\n');
