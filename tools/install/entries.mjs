// Loads every entry of what a project has installed.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";

const installed = existsSync("node_modules/@deltafold")
  ? readdirSync("node_modules/@deltafold").map((name) => `@deltafold/${name}`)
  : ["deltafold"];

for (const name of installed) {
  const { exports = {} } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
  // The matchers export nothing, and are tried inside vitest.
  for (const subpath of Object.keys(exports).filter((each) => !each.endsWith("/vitest"))) {
    const entry = name + subpath.slice(1);
    const [imported, required] = [await import(entry), createRequire(import.meta.url)(entry)];
    assert.notDeepEqual(Object.keys(imported), []);
    assert.deepEqual(Object.keys(required).sort(), Object.keys(imported));
    // Node loads one copy for both. The Effect entry follows Effect 3, which has two.
    if (subpath !== "./effect") assert.deepEqual({ ...required }, { ...imported });
  }
}
