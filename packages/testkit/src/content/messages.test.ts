import * as fc from "fast-check";
import { expect, test } from "vitest";
import { foldMessage } from "#core";
import { corpus, recordedStreams } from "../../../../test/support/corpus.js";
import { features, featuresOf } from "./features.js";
import { freeOf, messages } from "./messages.js";

test("excluding a feature that every message has is refused", () => {
  const always = { name: "role", isIn: ({ role }) => role === "assistant" };
  const endless = fc.constant(fc.sample(messages(), 1)[0]).filter(freeOf([always]));
  expect(() => fc.sample(endless, 1)).toThrow('leave no message without "role"');
});

test.skipIf(!corpus)("content that is called recorded is in the recordings", async () => {
  const folded = await Promise.all(recordedStreams().map((bytes) => foldMessage(bytes)));
  const seen = new Set(folded.flatMap(featuresOf));
  const claimed = features.filter(({ evidence }) => evidence === "recorded");
  expect(claimed.map(({ name }) => name).filter((name) => !seen.has(name))).toEqual([]);
});
