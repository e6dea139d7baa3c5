/** What counts towards the size of a message, and as its progress. */
import { expect, test } from "vitest";
import {
  call,
  delta,
  emptyText,
  emptyThinking,
  json,
  open,
  ping,
  rulesOf,
  sse,
  start,
  text,
} from "../../../../test/support/streams.js";
import { fold } from "../index.js";
import { streamPipeline } from "../streams/pipeline.js";

const isRefused = async (messageSize, ...events) =>
  rulesOf(await fold(sse(...events), { limits: { messageSize } })).includes("limit-message-size");
const think = (index, thinking) => delta(index, { type: "thinking_delta", thinking });

test.each([
  [emptyText, text],
  [emptyThinking, think],
  [call(), json],
])("a $type block counts its start, and then just its characters", async (block, piece) => {
  const starts = [start(), open(0, block)];
  const size = starts.map((event) => JSON.stringify(event)).join("").length + 6;
  const events = [...starts, piece(0, "abc"), piece(0, "def")];
  expect([await isRefused(size, ...events), await isRefused(size - 1, ...events)]).toEqual([
    false,
    true,
  ]);
});

test("events that are kept aside count, with an allowance each", async () => {
  const extras = Array.from({ length: 4 }, () => ({ ...text(0, ""), note: 1 }));
  const outcome = await fold(sse(start(), open(0, emptyText), extras), {
    limits: { messageSize: 1000 },
  });
  expect([rulesOf(outcome), outcome.unfolded.length]).toEqual([["limit-message-size"], 2]);
});

test("of the events kept aside, a ping replaces only a ping just before it", async () => {
  const noted = (event, note) => ({ ...event, note });
  const { unfolded } = await fold([
    noted(ping, 1),
    noted(start(), 2),
    noted(ping, 3),
    noted(ping, 4),
  ]);
  expect(unfolded.map(({ value }) => value.note)).toEqual([1, 2, 4]);
});

test("every event but a ping is progress", () => {
  const reply = streamPipeline({});
  for (const event of [start(), ping, open(0, emptyText)]) reply.push(event);
  expect(reply.progress).toBe(2);
});
