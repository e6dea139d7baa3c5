import { readFileSync } from "node:fs";
import { fuzz } from "deltafold/testkit";
import { expect, test } from "vitest";
import { aiSdk, aiSdkOptions, officialSdk } from "./handlers.js";

const page = readFileSync("docs/sdk-findings.md", "utf8");
const streams = [...page.matchAll(/^```sse\n([^]*?)^```/gm)].map(
  ([, sse]) => `${sse.trimEnd()}\n\n`,
);
const given = (handler, position) => handler(new Response(streams[position]));

test("the page lists just what the fuzzer finds, in the installed versions", async () => {
  const results = [await fuzz(officialSdk), await fuzz(aiSdk, aiSdkOptions)];
  expect(results.flatMap(({ findings }) => findings.map(({ sse }) => sse))).toEqual(streams);
  for (const name of ["@anthropic-ai/sdk", "ai", "@ai-sdk/anthropic"]) {
    const { version } = JSON.parse(
      readFileSync(`examples/node_modules/${name}/package.json`, "utf8"),
    );
    expect(page).toContain(`\`${name}\` ${version}`);
  }
});

test("the official SDK does what the page says", async () => {
  expect((await given(officialSdk, 0)).content[0].input).toEqual({ path: "a" });
  expect((await given(officialSdk, 1)).content[0].input).toEqual({});
  expect((await given(officialSdk, 2)).stop_reason).toBeNull();
});

test("the AI SDK does what the page says", async () => {
  for (const position of [3, 6, 7])
    await expect(given(aiSdk, position)).rejects.toThrow("Type validation failed");
  expect(await given(aiSdk, 4)).toEqual({ text: "", calls: [] });
  expect((await given(aiSdk, 5)).calls).toEqual([{ input: {} }]);
  expect((await given(aiSdk, 8)).text).toBe("");
  const sent = [...streams[9].matchAll(/port\\":\\"(\w+)/g)].map(([, port]) => ({
    input: { port },
  }));
  expect((await given(aiSdk, 9)).calls).toEqual(sent.toReversed());
});

test("the AI SDK does accept a pre-filled tool call", async () => {
  const response = new Response(readFileSync("conformance/cases/prefilled-message-start.sse"));
  expect((await aiSdk(response)).calls).toEqual([{ input: { port: "north" } }]);
});
