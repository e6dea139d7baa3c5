import { expect, test } from "vitest";
import { end, error, hello, rulesOf, says, sse, start } from "../../../../test/support/streams.js";
import { fold } from "../index.js";

const json = JSON.stringify;
const rulesAround = async (lines) => rulesOf(await fold(sse(start(), `${lines}\n\n`, end())));

test.each([
  ["x-trace: 1", []],
  ["keepalive", []],
  ["event: heartbeat", []],
  ["event: message_stop", ["stray-line"]],
  ["```", []],
  ["```  ", []],
  ["  ", []],
  ["x-trace: 1\n  ", []],
  ["```json", ["stray-line"]],
  ["see ```", ["stray-line"]],
  ["an event: ping", ["stray-line"]],
  ["an event: error", ["stray-line"]],
  ["a {} b {}", ["stray-line"]],
  ["a } b", ["stray-line"]],
  ["a }b", ["stray-line"]],
  ["a b", ["stray-line"]],
  ['"text":"a"}}', ["event-outside-data"]],
  ['"text":"a"}}  ', ["event-outside-data"]],
])("%j between two events gives %j", async (lines, rules) => {
  expect(await rulesAround(lines)).toEqual(rules);
});

test.each(["con", "cont", "conte", "conten", "content_block_delta", "message_delta", "error"])(
  "the name %s with no data has lost an event",
  async (name) => {
    const [{ rule, message }] = (await fold(sse(start(), `event: ${name}\n\n`, end()))).diagnostics;
    expect([rule, message]).toEqual([
      "event-data-lost",
      expect.stringContaining(`name ${name} with`),
    ]);
  },
);

test("before the first event, a closing brace is not what is left of one", async () => {
  expect(rulesOf(await fold(sse("a }\n\n", hello)))).toEqual(["stray-line"]);
});

test("a stream with a blank line after every line loses nothing, unless an event is gone", async () => {
  const spaced = (...events) =>
    events.map((each) => `event: ${each.type}\n\ndata: ${json(each)}\n\n`).join("");
  expect((await fold(spaced(...hello))).status).toBe("complete");
  const lost = `${spaced(start())}event: content_block_delta\n\n${spaced(...end())}`;
  expect(rulesOf(await fold(lost))).toContain("event-data-lost");
});

test("a bare error body fails the reply only where it ends the input", async () => {
  const body = `${json({ error: error().error })}\n`;
  const statusOf = async (...rest) => (await fold(sse(start(), body, ...rest))).status;
  expect(await statusOf()).toBe("failed");
  expect(await statusOf("\n", says(0, "a"), end())).toBe("complete");
  expect(await statusOf("event: ping")).toBe("truncated");
  expect(await statusOf("data: {")).toBe("truncated");
});

test("only a text with no event at all is not a stream", async () => {
  expect(rulesOf(await fold("Hello there"))).toEqual(["not-an-event-stream"]);
  expect(rulesOf(await fold(sse(start(), "Hello there")))).toEqual(["stray-line", "truncated"]);
  expect(rulesOf(await fold("event: heartbeat\n\n"))).toEqual(["truncated"]);
});
