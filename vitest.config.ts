import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));
const NAME = "(?:#|deltafold/)(schemas|core|capture|testkit)";

export default defineConfig({
  resolve: {
    alias: [
      { find: new RegExp(`^${NAME}$`), replacement: `${packages}/$1/src/index.ts` },
      { find: new RegExp(`^${NAME}/(\\w+)$`), replacement: `${packages}/$1/src/$2.ts` },
      { find: /^deltafold$/, replacement: `${packages}/core/src/index.ts` },
      { find: /^deltafold\/(\w+)$/, replacement: `${packages}/core/src/$1.ts` },
    ],
  },
  test: {
    include: ["{packages/*/src,conformance,examples,test}/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    // A guard against hangs. No test measures speed.
    testTimeout: 120_000,
    maxWorkers: "100%",
  },
});
