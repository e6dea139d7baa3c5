import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { folderWith, run } from "../test/support/command.js";
import { hello, sse } from "../test/support/streams.js";

const INPUTS = "conformance/inputs";
const expected = JSON.parse(readFileSync(`${INPUTS}/expected.json`, "utf8"));
const names = readdirSync(INPUTS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(join(INPUTS, name)).map((file) => `${name}/${file}`));

test("each input has an expectation, and each expectation an input", () => {
  expect(names.toSorted()).toEqual(Object.keys(expected).toSorted());
});

/** What `check` says of one file when it is given `target`. */
async function verdictOn(path, target) {
  const { code, stdout } = await run(["check", "--format", "json", target]);
  const { files, totals } = JSON.parse(stdout);
  const file = files.find((each) => each.path === path);
  const exchanges = file?.exchanges ?? [];
  return {
    code,
    isSkipped: !file && totals.skippedFiles === 1,
    exchanges,
    replies: exchanges.filter(({ status }) => status),
    findings: [file, ...exchanges].flatMap((each) => each?.diagnostics ?? []),
    pretty: (await run(["check", target])).stdout,
  };
}

/** The expectations that a verdict does not meet. */
function unmet({ code, isSkipped, exchanges, replies, findings, pretty }, wanted) {
  const statuses = replies.map(({ status }) => status);
  const rules = findings.map(({ rule }) => rule);
  const hasError = findings.some(({ severity }) => severity === "error");
  const findingsAre = {
    none: findings.length === 0 && code === 0,
    "no-error": !hasError && code === 0,
    some: findings.length > 0,
    error: hasError && code === 1,
  };
  const meets = {
    ids: (ids) =>
      isDeepStrictEqual(
        replies.map(({ id, status }) => [id, status]),
        ids.map((id) => [id, "complete"]),
      ),
    replies: (list) => isDeepStrictEqual(statuses, list),
    notReplies: (list) => !list.some((status) => statuses.includes(status)),
    findings: (kind) => findingsAre[kind],
    rules: (list) => list.every((rule) => rules.includes(rule)),
    notRules: (list) => !list.some((rule) => rules.includes(rule)),
    shows: (text) => pretty.includes(text),
    hides: (text) => !pretty.includes(text),
    unrelated: (isUnrelated) =>
      isUnrelated ? exchanges.length === 0 && findingsAre.none : !isSkipped && code !== 2,
  };
  const { why: _why, onlyNamed: _named, onlyInFolder: _inFolder, ...keys } = wanted;
  return Object.entries({ unrelated: false, ...keys })
    .filter(([key, value]) => !meets[key](value))
    .map(([key, value]) => ({ [key]: value, found: { code, statuses, rules } }));
}

const namesWithout = (...keys) =>
  names.filter((name) => !keys.some((key) => expected[name]?.[key]));

test.each(namesWithout("onlyInFolder", "unrelated"))("%s, named", async (name) => {
  const path = join(INPUTS, name);
  expect(unmet(await verdictOn(path, path), expected[name])).toEqual([]);
});

test.each(namesWithout("onlyNamed"))("%s, in a folder beside a clean stream", async (name) => {
  const file = basename(name);
  const folder = folderWith({ [file]: readFileSync(join(INPUTS, name)), "clean.sse": sse(hello) });
  expect(unmet(await verdictOn(join(folder, file), folder), expected[name])).toEqual([]);
});
