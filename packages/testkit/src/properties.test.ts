import Anthropic from "@anthropic-ai/sdk";
import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { compare, encode, fold, foldMessage, readMessage, toSse } from "#core";
import { Message, toStandardSchema } from "#schemas";
import { handlerWith } from "../../../test/support/planted-handler.js";
import { rulesOf } from "../../../test/support/streams.js";
import { featuresOf } from "./content/features.js";
import {
  assertAnyBytesEnd,
  assertPrefixesSafe,
  assertRoundTrip,
  framings,
  messages,
  schedules,
  toChunks,
  toEvents,
  variations,
  withFault,
} from "./index.js";

const everything = { include: ["beta"] };
const inLayers = (...layers) => variations.filter(({ layer }) => layers.includes(layer));

test("any message, schedule and chunking folds to an identical message", () =>
  assertRoundTrip(everything));
test("no prefix is complete or has a partial call", () => assertPrefixesSafe(everything));
test("no bytes make the fold throw or hang", () => assertAnyBytesEnd(everything));

test("each of those properties can fail", async () => {
  const hopeful = async (chunks) => ({ ...(await fold(chunks)), status: "complete" });
  const repairing = async (chunks) => {
    const outcome = await fold(chunks);
    return {
      ...outcome,
      message: { content: outcome.unfinished.map(({ id }) => ({ id, input: {} })) },
    };
  };
  await expect(assertRoundTrip({}, handlerWith("trims text"))).rejects.toThrow("Property failed");
  await expect(assertPrefixesSafe({}, hopeful)).rejects.toThrow("Property failed");
  await expect(assertPrefixesSafe({}, repairing)).rejects.toThrow("Property failed");
  await expect(assertAnyBytesEnd({}, (chunks) => fold(chunks.slice(0, 1)))).rejects.toThrow(
    "Property failed",
  );
});

test("generated messages pass the schemas, and both forms agree with no diagnostic", async () => {
  const { validate } = toStandardSchema(Message)["~standard"];
  await fc.assert(
    fc.asyncProperty(messages(everything), async (message) => {
      expect(validate(message).issues).toBeUndefined();
      for (const outcome of [
        await readMessage(JSON.stringify(message)),
        await fold(toSse(encode(message, { deltaLength: 3 }))),
      ]) {
        expect([outcome.diagnostics, compare(message, outcome.message).differences]).toEqual([
          [],
          [],
        ]);
      }
    }),
  );
});

test("a legal stream earns no warning but that of an unknown event", async () => {
  await fc.assert(
    fc.asyncProperty(
      messages(everything),
      schedules(),
      framings(),
      async (message, schedule, framing) => {
        const outcome = await fold(toChunks(toEvents(message, schedule), framing));
        expect(rulesOf(outcome).filter((rule) => rule !== "unknown-event")).toEqual([]);
      },
    ),
  );
});

/** Where the official SDK's beta accumulator is known to differ on a well-formed stream. */
const SDK_DIFFERENCES = {
  "late-message-delta": "a null stop reason overwrites the real one",
  "empty-deltas": "an empty fragment turns an input that came whole into {}",
};

describe("the official SDK as a second oracle", () => {
  const viaSdk = (response) => {
    const client = new Anthropic({ apiKey: "none", maxRetries: 0, fetch: async () => response });
    return client.beta.messages.stream({ model: "m", max_tokens: 1, messages: [] }).finalMessage();
  };
  const known = Object.keys(SDK_DIFFERENCES);

  test("agrees but for its known differences", () =>
    assertRoundTrip({ ...everything, exclude: known }, viaSdk));

  test.each(known)("still differs on %s", async (name) => {
    // That it differs is the point, so the stream is not shrunk.
    const settings = fc.readConfigureGlobal();
    fc.configureGlobal({ ...settings, endOnFailure: true });
    onTestFinished(() => fc.configureGlobal(settings));
    const exclude = [...known.filter((other) => other !== name), "framing", "chunking"];
    await expect(assertRoundTrip({ exclude, runs: 1000 }, viaSdk)).rejects.toThrow(
      "Property failed",
    );
  });
});

describe.each(inLayers("failure", "quirk", "violation"))(
  "the $layer $name",
  ({ name, layer, rule }) => {
    test("has the effect that it states", async () => {
      const plans = schedules({ exclude: ["prefilled-start"] });
      await fc.assert(
        fc.asyncProperty(messages(), plans, framings(), async (message, schedule, framing) => {
          const outcome = await fold(
            toChunks(withFault(toEvents(message, schedule), name, schedule.choices), framing),
          );
          const isUsable = outcome.status === "complete" && outcome.unfinished.length === 0;
          expect([isUsable, outcome.status === "invalid"]).toEqual([
            layer === "quirk",
            layer === "violation",
          ]);
          expect(rulesOf(outcome)).toEqual(expect.arrayContaining(rule ? [rule] : []));
        }),
        { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) },
      );
    });
  },
);

test("every violation states a rule, and no two variations share a name", () => {
  expect(inLayers("violation").filter(({ rule }) => !rule)).toEqual([]);
  expect(new Set(variations.map(({ name }) => name)).size).toBe(variations.length);
});

test("every variant and feature is generated, and has an effect", async () => {
  const samples = await Promise.resolve(
    fc.sample(fc.tuple(messages(everything), schedules(), framings()), { seed: 1, numRuns: 1500 }),
  );
  const unseen = new Set(
    inLayers("content", "schedule", "framing", "chunking").map(({ name }) => name),
  );
  const wire = (events, framing) =>
    toChunks(events, framing)
      .map((chunk) => Buffer.from(chunk).toString("latin1"))
      .join("✂");
  function crossOff(plan, render) {
    for (const name of plan.variations.filter((each) => unseen.has(each))) {
      const others = plan.variations.filter((other) => other !== name);
      if (render({ ...plan, variations: others }) !== render(plan)) unseen.delete(name);
    }
  }

  for (const [message, schedule, framing] of samples) {
    for (const name of featuresOf(message)) unseen.delete(name);
    crossOff(schedule, (plan) => JSON.stringify(toEvents(message, plan)));
    crossOff(framing, (plan) => wire(toEvents(message, schedule), plan));
  }
  expect([...unseen]).toEqual([]);
});

describe("given a request's tools", () => {
  const input_schema = {
    type: "object",
    properties: {
      code: { type: "string", pattern: "^[A-Z]{3}$" },
      days: { type: "integer", minimum: 1, maximum: 14 },
      unit: { enum: ["m", "ft"] },
      stops: { type: "array", items: { $ref: "#/$defs/stop" }, minItems: 1 },
    },
    required: ["code", "days", "stops"],
    additionalProperties: false,
    $defs: { stop: { anyOf: [{ type: "null" }, { type: "string", format: "date" }] } },
  };

  test("calls use their names, and inputs fit", async () => {
    const tools = [
      { name: "tides", input_schema },
      { type: "web_search_20250305", name: "web_search" },
    ];
    const samples = await Promise.resolve(
      fc.sample(messages({ tools }), { seed: 1, numRuns: 100 }),
    );
    const calls = samples.flatMap(({ content }) =>
      content.filter((block) => block.type === "tool_use"),
    );
    const validator = new Validator(structuredClone(input_schema), "2020-12");
    expect(calls.length).toBeGreaterThan(20);
    expect(
      calls.filter(({ name, input }) => name !== "tides" || !validator.validate(input).valid),
    ).toEqual([]);
  });

  test("a schema that takes too long is refused by name", async () => {
    const slow = { const: `${"a".repeat(60)}!`, pattern: "^(a+)+$" };
    const schema = { type: "object", properties: { slow }, required: ["slow"] };
    await expect(
      assertRoundTrip({ tools: [{ name: "slow", input_schema: schema }] }, foldMessage),
    ).rejects.toThrow(/input_schema of "slow".*timed out/);
  });

  test("a schema that nothing fits is refused by name", async () => {
    const tools = [
      { name: "never", input_schema: { type: "object", required: ["a"], maxProperties: 0 } },
    ];
    await expect(assertRoundTrip({ tools }, foldMessage)).rejects.toThrow(
      'input_schema of "never"',
    );
  });
});
