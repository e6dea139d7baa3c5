/** The build shortens internal names, which the other tests, run on the source, would not notice. */
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import * as source from "#core";
import * as built from "../packages/core/dist/index.js";
import { cases } from "./support/cases.js";
import { collect } from "./support/streams.js";

async function resultsOf({ fold, follow, relay, nextStep }, bytes) {
  const outcome = await fold(bytes);
  const { items } = await collect(follow(bytes));
  const { error: _error, ...plan } = nextStep(outcome, { request: { messages: [] } });
  return JSON.stringify([outcome, items, plan, await relay(bytes).text()]);
}

test("the build gives what the source gives", async () => {
  for (const { name, bytes } of cases)
    expect(await resultsOf(built, bytes), name).toBe(await resultsOf(source, bytes));
});

test("no name that it shortens is one of the wire's", () => {
  const [, listed] = /INTERNAL_NAMES = `([^`]+)`/.exec(
    readFileSync("tools/bundle-core.js", "utf8"),
  );
  const folder = "packages/core/src/generated";
  const generated = readdirSync(folder)
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"))
    .join("");
  const isOnWire = (name) => new RegExp(`\\b${name}\\??:`).test(generated);
  expect([isOnWire("stop_reason"), listed.trim().split(/\s+/).filter(isOnWire)]).toEqual([
    true,
    [],
  ]);
});
