// Run by check-install.sh in a project that has installed deltafold.
import assert from "node:assert/strict";
import { createReadStream, existsSync, readFileSync, readdirSync } from "node:fs";

const isScoped = existsSync("node_modules/@deltafold");
const installed = isScoped
  ? readdirSync("node_modules/@deltafold").map((name) => `@deltafold/${name}`)
  : ["deltafold"];

for (const name of installed) {
  const { exports = {} } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
  // The matchers export nothing, and are tried inside vitest.
  for (const subpath of Object.keys(exports).filter((each) => !each.endsWith("/vitest"))) {
    assert.notDeepEqual(Object.keys(await import(name + subpath.slice(1))), []);
  }
}

const load = (name) =>
  import(isScoped ? `@deltafold/${name}` : `deltafold/${name}`.replace("/core", ""));
const [{ foldMessage }, { Message, toStandardSchema }] = await Promise.all([
  load("core"),
  load("schemas"),
]);

const message = await foldMessage(createReadStream(process.argv[2]));
assert.deepEqual(message.content[1].input, { port: "Falmouth", days: 14 });
assert.equal(toStandardSchema(Message)["~standard"].validate(message).issues, undefined);
