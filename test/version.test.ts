import { readFileSync, readdirSync } from "node:fs";
import { toHar } from "deltafold/capture";
import { expect, test } from "vitest";
import { run } from "./support/command.js";

const versionIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).version;
const version = versionIn(".");

test.each(readdirSync("packages"))("%s has the root's version", (name) => {
  expect(versionIn(`packages/${name}`)).toBe(version);
});

test("the command prints it", async () => {
  expect((await run(["--version"])).stdout).toBe(`${version}\n`);
});

test("a saved HAR file names it", () => {
  const request = { method: "POST", url: "http://127.0.0.1/", headers: [], body: new Uint8Array() };
  const { log } = JSON.parse(toHar({ startedAt: new Date(0), durationMs: 0, request }));
  expect(log.creator).toEqual({ name: "deltafold", version });
});
