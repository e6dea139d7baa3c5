import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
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

function expectVerdict({ code, replies, findings, pretty }, wanted) {
  const statuses = replies.map(({ status }) => status);
  const rules = findings.map(({ rule }) => rule);
  const errors = findings.filter(({ severity }) => severity === "error");
  expect(code).not.toBe(2);
  if (wanted.ids)
    expect(replies.map(({ id, status }) => [id, status])).toEqual(
      wanted.ids.map((id) => [id, "complete"]),
    );
  if (wanted.replies) expect(statuses).toEqual(wanted.replies);
  for (const status of wanted.notReplies ?? []) expect(statuses).not.toContain(status);
  if (wanted.findings === "none") expect([findings, code]).toEqual([[], 0]);
  if (wanted.findings === "no-error") expect([errors, code]).toEqual([[], 0]);
  if (wanted.findings === "some") expect(findings).not.toEqual([]);
  if (wanted.findings === "error") expect([errors.length > 0, code]).toEqual([true, 1]);
  for (const rule of wanted.rules ?? []) expect(rules).toContain(rule);
  for (const rule of wanted.notRules ?? []) expect(rules).not.toContain(rule);
  for (const text of [wanted.shows ?? []].flat()) expect(pretty).toContain(text);
  for (const text of [wanted.hides ?? []].flat()) expect(pretty).not.toContain(text);
}

describe.each(names)("%s", (name) => {
  const wanted = expected[name] ?? {};
  const source = join(INPUTS, name);

  if (!wanted.onlyInFolder && !wanted.unrelated) {
    test("named", async () => {
      expectVerdict(await verdictOn(source, source), wanted);
    });
  }

  if (!wanted.onlyNamed) {
    test("in a folder beside a clean stream", async () => {
      const file = basename(name);
      const folder = folderWith({ [file]: readFileSync(source), "clean.sse": sse(hello) });
      const verdict = await verdictOn(join(folder, file), folder);
      if (wanted.unrelated) expect(verdict).toMatchObject({ code: 0, exchanges: [], findings: [] });
      else expect(verdict.isSkipped).toBe(false);
      expectVerdict(verdict, wanted);
    });
  }
});
