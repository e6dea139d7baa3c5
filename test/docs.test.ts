import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "vitest";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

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
