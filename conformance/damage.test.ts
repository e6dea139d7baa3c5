/** Laws that hold however a stream is damaged, and through every way out of core. */
import * as Schema from "effect/Schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  EventStream,
  FoldStream,
  Folder,
  FrameStream,
  MessageStream,
  TapStream,
  fold,
  follow,
  readMessage,
  tapFetch,
} from "#core";
import { Message } from "#schemas";
import { messages, schedules, toEvents } from "#testkit";
import { collect, cut, source, sse, stop } from "../test/support/streams.js";

const beta = { include: ["beta"] };
const streams = fc
  .tuple(messages(beta), schedules(beta))
  .map(([message, schedule]) => toEvents(message, schedule));
const position = fc.noBias(fc.nat());
const wrongValues = fc.constantFrom(undefined, null, 7, -1, "a", true, [], [7], {}, { type: 7 });

function* slotsIn(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    yield [value, key];
    yield* slotsIn(value[key]);
  }
}

/** The value with something else, or nothing, in one of its places. */
const damaged = (values) =>
  fc.tuple(values, position, wrongValues).map(([value, at, wrong]) => {
    const copy = JSON.parse(JSON.stringify(value));
    const slots = [...slotsIn(copy)].filter(([holder]) => !Array.isArray(copy) || holder !== copy);
    const [holder, key] = slots[at % slots.length];
    holder[key] = structuredClone(wrong);
    return copy;
  });

/** Drift inside a server tool's result is the stated exception. */
const withoutResults = (message) => ({
  ...message,
  content: message.content.filter(({ type }) => !type.endsWith("tool_result")),
});

test.each([
  ["stream", damaged(streams).map((events) => sse(events)), fold],
  ["body", damaged(messages(beta)).map((message) => JSON.stringify(message)), readMessage],
])(
  "the message of a damaged %s is complete only if it fits its schema",
  async (_, bodies, read) => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(bodies, async (body) => {
        const { status, message } = await read(body);
        seen.add(status);
        if (status === "complete") Schema.decodeUnknownSync(Message)(withoutResults(message));
      }),
      { numRuns: 3 * fc.readConfigureGlobal().numRuns },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["complete", "invalid"]));
  },
);

const brokenBodies = fc
  .tuple(fc.oneof(streams, damaged(streams)), position, fc.nat(3))
  .map(([events, at, how]) => {
    const bytes = Buffer.from(sse(events));
    if (how === 0) return bytes;
    if (how === 1) return bytes.subarray(0, at % bytes.length);
    if (how === 2) return Buffer.from(sse(events.slice(0, at % events.length), stop));
    const lines = sse(events).split("\n");
    return Buffer.from(lines.toSpliced(at % lines.length, 1).join("\n"));
  });

const bodyOf = (bytes) => source(cut(bytes, 700)).stream;
const eventStream = { headers: { "content-type": "text/event-stream" } };

const WAYS_TO_UPDATES = [
  (bytes) => collect(follow(bytes)),
  (bytes) => collect(bodyOf(bytes).pipeThrough(new FoldStream())),
  (bytes) =>
    collect(
      bodyOf(bytes)
        .pipeThrough(new FrameStream())
        .pipeThrough(new EventStream())
        .pipeThrough(new MessageStream()),
    ),
];

const WAYS_TO_AN_OUTCOME = [
  async (bytes, onOutcome) => {
    const folder = new Folder();
    folder.push(bytes);
    onOutcome(folder.end());
  },
  async (bytes, onOutcome) => {
    const response = new Response("", eventStream);
    return collect(bodyOf(bytes).pipeThrough(new TapStream({ onOutcome, response })));
  },
  async (bytes, onOutcome) => {
    const tapped = tapFetch(async () => new Response(bytes, eventStream), { onOutcome });
    await (await tapped("http://127.0.0.1/v1/messages", { method: "POST" })).text();
  },
];

const isRunnable = (block) => block?.input !== undefined;
const blocksShownBy = ({ block, completed, message }) => [
  block,
  ...completed,
  ...(message?.content ?? []),
];

test("no way out shows a call as whole, or a reply as finished, unless fold does", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(brokenBodies, async (bytes) => {
      const truth = await fold(bytes);
      const wholeCalls = truth.message?.content.filter(isRunnable) ?? [];
      seen.add(truth.unfinished.length > 0 ? "unfinished" : truth.status);

      for (const updatesOf of WAYS_TO_UPDATES) {
        const { items, thrown } = await updatesOf(bytes);
        expect(thrown === undefined).toBe(
          truth.status === "complete" && truth.unfinished.length === 0,
        );
        for (const call of new Set(items.flatMap(blocksShownBy).filter(isRunnable)))
          expect(wholeCalls).toContainEqual(call);
      }
      for (const watch of WAYS_TO_AN_OUTCOME) {
        const outcomes = [];
        await watch(bytes, (outcome) => outcomes.push(outcome));
        expect(outcomes).toEqual([truth]);
      }
    }),
  );
  expect(seen).toEqual(new Set(["complete", "invalid", "truncated", "unfinished"]));
});
