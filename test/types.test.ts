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
