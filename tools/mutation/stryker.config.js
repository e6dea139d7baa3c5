export default {
  mutate: ["packages/core/src/{sse,decode,fold,write,relay,next}/*.ts", "!**/*.test.ts"],
  testRunner: "vitest",
  vitest: { configFile: "tools/mutation/vitest.config.ts", related: false },
  plugins: [import.meta.resolve("@stryker-mutator/vitest-runner")],
  ignorePatterns: [".cache", "dist", "runtimes"],
  // Stryker would read this file through a compiler API that TypeScript 7 does not have.
  tsconfigFile: "none",
  tempDirName: ".cache/stryker",
  reporters: ["clear-text", "json", "progress-append-only"],
  jsonReporter: { fileName: ".cache/mutation.json" },
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
  incremental: true,
  incrementalFile: ".cache/mutation-incremental.json",
  concurrency: 2,
};
