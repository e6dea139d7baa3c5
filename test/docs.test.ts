/**
 * Runs the examples in the docs. A `ts` block is a whole module, and a `text` block right after it
 * is what it prints. A `console` block is a command with its output.
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { format } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { BIN } from "./support/command.js";

const FOLDER = ".cache/docs";
const BLOCK = /^```(ts|console)\n([^]*?)^```\n(?:\n```text\n([^]*?)^```)?/gm;

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const blocks = pages.flatMap((page) => {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(BLOCK)].map(({ 1: language, 2: code, 3: printed, index }) => {
    const place = `${page}:${text.slice(0, index).split("\n").length}`;
    return {
      language,
      code,
      printed,
      place,
      file: resolve(FOLDER, `${place.replace(/\W/g, "-")}.ts`),
    };
  });
});
const modules = blocks.filter(({ language }) => language === "ts");
const holdsTests = ({ code }) => code.includes('from "vitest"');

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const { file, code } of modules) writeFileSync(file, code);

test.each(modules.filter((block) => !holdsTests(block)))(
  "$place prints what it says",
  async ({ file, printed }) => {
    let output = "";
    const log = vi
      .spyOn(console, "log")
      .mockImplementation((...values) => void (output += `${format(...values)}\n`));
    await import(file).finally(() => log.mockRestore());
    expect(output).toBe(printed ?? "");
  },
);

describe.each(modules.filter(holdsTests))("$place", async ({ file }) => {
  await import(file);
});

test.each(blocks.filter(({ language }) => language === "console"))(
  "$place prints what it shows",
  ({ code }) => {
    const [, command, shown] = /^\$ (.*)\n([^]*)/.exec(code);
    const script = `deltafold() { "${process.execPath}" "${BIN}" "$@"; }; ${command} 2>&1`;
    expect(
      spawnSync("sh", ["-c", script], { encoding: "utf8", env: { PATH: process.env.PATH } }).stdout,
    ).toBe(shown);
  },
);

test("the examples type-check against the built packages", () => {
  const paths = {
    "@deltafold/core/*": ["../../packages/core/dist/*.d.ts"],
    "@deltafold/testkit/*": ["../../packages/testkit/dist/*.d.ts"],
    "@deltafold/*": ["../../packages/*/dist/index.d.ts"],
  };
  writeFileSync(
    `${FOLDER}/tsconfig.json`,
    JSON.stringify({ extends: "../../test/types/tsconfig.json", compilerOptions: { paths } }),
  );
  const { stdout, status } = spawnSync("node_modules/.bin/tsc", ["-p", FOLDER], {
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});

test.each([
  "core",
  "core/effect",
  "core/inspect",
  "core/request",
  "core/rules",
  "schemas",
  "capture",
  "testkit",
])("every export of %s is in the docs", async (entry) => {
  const [name, file = "index"] = entry.split("/");
  const manual = pages.map((page) => readFileSync(page, "utf8")).join("\n");
  const names = Object.keys(await import(resolve("packages", name, "src", file)));
  expect(names.filter((each) => !new RegExp(`\`${each}[\`(]`).test(manual))).toEqual([]);
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]+)/g)];
  const targets = links.map(([, target]) => resolve(dirname(page), target));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
