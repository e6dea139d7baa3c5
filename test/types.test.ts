import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test.each([[[]], [["--exactOptionalPropertyTypes"]], [["--lib", "es2023"]]])(
  "the type tests compile with %j",
  (flags) => {
    const { stdout, status } = spawnSync("node_modules/.bin/tsc", ["-p", "test/types", ...flags], {
      encoding: "utf8",
    });
    expect([stdout, status]).toEqual(["", 0]);
  },
);

test("core's declarations compile with Node's types alone", { timeout: 60_000 }, () => {
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --lib es2022 --types node";
  const entries = ["index", "inspect", "request", "rules"].map(
    (entry) => `packages/core/dist/cjs/${entry}.d.ts`,
  );
  const { stdout, status } = spawnSync("node_modules/.bin/tsc", [...flags.split(" "), ...entries], {
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});
