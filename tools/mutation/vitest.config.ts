import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

/** Only the quick tests that are closest to the framer and the fold: they run once for each mutant. */
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: [
      "packages/core/src/{sse,decode,fold}/*.test.ts",
      "packages/core/src/{inspect/inspector,streams/fold,live/snapshots,live/update}.test.ts",
      "conformance/{cases,diagnostics}.test.ts",
    ],
    env: { DELTAFOLD_RUNS: "30" },
    isolate: false,
  },
});
