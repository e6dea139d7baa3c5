import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

/** The present size, rounded up, so that any growth is a decision. docs/performance.md states it. */
const MOST_BYTES = 17_500;

const { text } = buildSync({
  stdin: { contents: 'export { fold } from "./packages/core/dist/index.js"', resolveDir: "." },
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
}).outputFiles[0];

test("a bundle of fold alone does not grow", () => {
  expect(gzipSync(text, { level: 9 }).length).toBeLessThanOrEqual(MOST_BYTES);
});
