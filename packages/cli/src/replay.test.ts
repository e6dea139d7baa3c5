import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import Anthropic from "@anthropic-ai/sdk";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { fold, readMessage, toJson } from "#core";
import { messages, mockFetch, schedules, serve, toEvents } from "#testkit";
import { checked, har, jsonLines, request, whole } from "../../../test/support/captures.js";
import { asText, carriers } from "../../../test/support/carriers.js";
import {
  call,
  calls,
  close,
  collect,
  end,
  error,
  hello,
  open,
  says,
  sse,
  start,
  stop,
} from "../../../test/support/streams.js";
import { UsageError } from "./io.js";
import { recordingsIn, replay } from "./replay.js";

const read = (file) => collect(recordingsIn("-", { stdin: Readable.from([Buffer.from(file)]) }));
const post = (send, url, stream) =>
  send(`${url}/v1/messages`, { method: "POST", body: JSON.stringify({ stream }) });

/** Serves a file, and gives a way to ask for its next reply. */
async function served(file) {
  const { items, thrown } = await read(file);
  if (thrown) throw thrown;
  const server = await serve(replay(items));
  onTestFinished(() => server.close());
  return Object.assign((stream = true) => post(fetch, server.url, stream), { url: server.url });
}

const bodyOf = async (response) => Buffer.from(await (await response).arrayBuffer());
const big = (text) => text.replace("123456", "9007199254740993");

describe.each(Object.entries(carriers))("%s", (format, write) => {
  test("keeps a broken delta, so that a client does not read the rest as whole", async () => {
    const events = [start(), ...says(0, "Do ", "not ", "delete it."), ...end()]
      .map(asText)
      .map((event) => event.replace('"not "}}', '"not '));
    const ask = await served(write(events));
    // A broken line of Claude Code's cannot be parted from its envelope.
    const lost = format === "claude-code" ? '{"type":"stream_event","session_id":"s","event":' : "";
    const sent = events.map((event) =>
      lost && event.endsWith('"not ') ? `${lost}${event}}` : event,
    );
    expect(String(await bodyOf(ask()))).toBe(String(carriers.sse(sent)));
    const client = new Anthropic({ apiKey: "none", baseURL: ask.url, logLevel: "off" });
    await expect(client.messages.stream(request()).finalMessage()).rejects.toThrow(/JSON/);
  });

  test("keeps digits, in either form", async () => {
    const events = [start(), open(0, call("a", { id: 123_456 })), close(0), ...end("tool_use")];
    const ask = await served(write(events.map(asText).map(big)));
    for (const stream of [true, false])
      expect(await (await ask(stream)).text()).toContain('{"id":9007199254740993}');
  });

  test("offers no call that holds bytes which are not UTF-8", async () => {
    const events = [start(), ...calls(0, '{"path":"/tmp/@"}'), ...end("tool_use")];
    const file = write(events.map(asText).map((event) => event.replace("@", "\xE9")));
    const [{ reply }] = (await checked(file)).exchanges;
    const ask = await served(file);
    const replayed = await fold(await ask());
    expect((await ask(false)).status).toBe(500);
    expect([reply.outcome.message.content, replayed.message.content]).toEqual([[], []]);
  });
});

test("a file of many streams gives each its own bytes", async () => {
  const streams = [
    `\uFEFF: opened\n\n${sse(hello)}: closed\n\n`,
    sse(start(), error(), says(0, "on"), end()).replaceAll("\n", "\r\n"),
    sse(hello).slice(0, -9),
  ];
  const ask = await served(streams.join(""));
  for (const stream of streams) expect(await bodyOf(ask())).toEqual(Buffer.from(stream));
});

test("one response that holds two replies stays one response", async () => {
  const ask = await served(har({ reply: sse(hello, hello) }, { reply: sse(error()) }));
  expect([await (await ask()).text(), await (await ask()).text()]).toEqual([
    sse(hello, hello),
    sse(error()),
  ]);
});

test("status and headers are replayed, but for those that no longer fit", async () => {
  const [page, zipped] = ["<html>Bad gateway</html>", gzipSync("<html>Bad gateway</html>")];
  const kept = { "content-type": "text/html", "retry-after": "7", "request-id": "req_1" };
  const dropped = {
    "Content-Encoding": "gzip",
    "Content-Length": `${zipped.length}`,
    "Set-Cookie": "a=b",
    Location: "/elsewhere",
  };
  const replyHeaders = Object.entries({ ...kept, ...dropped, ":status": "502", note: "a\nb" }).map(
    ([name, value]) => ({ name, value }),
  );
  const ask = await served(
    har({
      status: 502,
      reply: zipped.toString("base64"),
      content: { encoding: "base64" },
      replyHeaders,
    }),
  );
  for (const response of [await ask(true), await ask(false)]) {
    expect([response.status, await response.text()]).toEqual([502, page]);
    expect(Object.fromEntries(response.headers)).toMatchObject(kept);
    expect(Object.keys(dropped).filter((name) => response.headers.has(name))).toEqual([]);
  }
});

test("a JSON reply is sent as it is, and is made a stream only if it is whole", async () => {
  const body = big(JSON.stringify(whole([call("a", { id: 123_456 })]), undefined, 1));
  const ask = await served(har({ reply: body }, { reply: body }, { reply: body.slice(0, -9) }));
  expect(await (await ask(false)).text()).toBe(body);
  expect((await fold(await ask(true))).message.content[0].input).toEqual({
    id: "9007199254740993",
  });
  for (const stream of [true, false])
    expect(await (await ask(stream)).text()).toBe(body.slice(0, -9));
});

const unparsed = whole([call("a", { __unparsedToolInput: { raw: '{"a":' } })]);

test.each([
  ["a cut call", sse(start(), calls(0, '{"where":"id = 4'), end("max_tokens"))],
  ["a call that is not JSON", sse(start(), calls(0, "{a}"), end("tool_use"))],
  ["an unparsed call", jsonLines([{ type: "assistant", session_id: "s", message: unparsed }])],
])("a stream with %s is an error to a request that does not stream", async (_what, file) => {
  const response = await (await served(file))(false);
  expect([response.status, (await response.json()).error.type]).toEqual([500, "api_error"]);
});

test("a call that the server withdrew is unfinished in either form", async () => {
  const events = [...calls(0, '{"a":').slice(0, -1), { ...close(0), incomplete: true }];
  const body = await (await (await served(sse(start(), events, end("max_tokens"))))(false)).text();
  for (const outcome of [await readMessage(body), await fold(await (await served(body))())])
    expect(outcome.unfinished).toMatchObject([{ why: "incomplete", raw: '{"a":' }]);
});

test("a JSON reply that ends in a cut call is streamed with that call cut", async () => {
  const content = [call("a", { n: 1 }), call("b", { n: 2 })];
  const ask = await served(JSON.stringify(whole(content, { stop_reason: "max_tokens" })));
  expect(await fold(await ask())).toMatchObject({
    message: { content: [content[0]], stop_reason: "max_tokens" },
    unfinished: [{ id: "b", why: "cut", raw: '{"n":2' }],
  });
});

test("a JSON reply with a call that is not UTF-8 is not made a stream", async () => {
  const body = Buffer.from(JSON.stringify(whole([call("a", { path: "/\xFF" })])), "latin1");
  expect(await bodyOf((await served(body))())).toEqual(body);
});

test("an error that was saved without a status gets that of its type", async () => {
  const response = await (
    await served(jsonLines([{ custom_id: "a", result: { type: "errored", error: error() } }]))
  )();
  expect([response.status, await response.json()]).toEqual([529, error()]);
});

/** Claude Code's lines without events: one for each block that arrived, and no result after a cut. */
function assistantLines({ status, message, unfinished }) {
  const cutCalls = unfinished.map(({ type, id, name, raw }) => ({
    type,
    id,
    name,
    input: raw === "" ? {} : { __unparsedToolInput: { raw } },
  }));
  const line = (block) => ({
    type: "assistant",
    session_id: "s",
    message: { ...message, stop_reason: null, content: [block] },
  });
  return Buffer.from(
    jsonLines([
      { type: "system", session_id: "s" },
      ...[...(message?.content ?? []), ...cutCalls.slice(-1)].map(line),
      ...(status === "complete" ? [{ type: "result", session_id: "s" }] : []),
    ]),
  );
}

/** The reply as a JSON body, in which a cut call looks like any other. */
function jsonBody({ status, message, unfinished }) {
  const cutCalls = unfinished.map(({ type, id, name }) => ({ type, id, name, input: {} }));
  const json = toJson({ ...message, content: [...(message?.content ?? []), ...cutCalls] });
  return Buffer.from(status === "complete" ? json : json.slice(0, -1));
}

/** The events up to the first piece of a call's input, ended as `max_tokens` ends them. */
function outOfTokens(events) {
  const last = events.findIndex(({ delta }) => delta?.partial_json);
  if (last === -1) return events;
  const { index, delta } = events[last];
  const piece = { index, delta: { ...delta, partial_json: "{" } };
  return [
    ...events.slice(0, last),
    { ...events[last], ...piece },
    close(index),
    ...end("max_tokens"),
  ];
}

const WRITERS = { "assistant lines": assistantLines, "JSON body": jsonBody };

const callsIn = ({ message }) => (message?.content ?? []).filter((block) => "input" in block);

test("wherever a stream or its file is cut, no format and no replay shows more as whole than fold does", async () => {
  const cuts = fc.record({
    message: messages(),
    schedule: schedules(),
    format: fc.oneof(
      fc.constantFrom(...Object.keys(carriers)),
      fc.constantFrom(...Object.keys(WRITERS)),
    ),
    /** Counted from the end, so that whole streams come up too. */
    eventsLost: fc.oneof(fc.constant(0), fc.nat(8), fc.nat()),
    bytesLost: fc.oneof(fc.constant(0), fc.nat(60), fc.nat()),
    isClosedByRelay: fc.boolean(),
    isOutOfTokens: fc.boolean(),
  });
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      cuts,
      async ({
        message,
        schedule,
        format,
        eventsLost,
        bytesLost,
        isClosedByRelay,
        isOutOfTokens,
      }) => {
        const sent = toEvents(message, schedule);
        const all = (isOutOfTokens ? outOfTokens(sent) : sent).map(asText);
        const events = all.slice(0, all.length - (eventsLost % all.length));
        if (isClosedByRelay && events.length < all.length) events.push(asText(stop));
        const truth = await fold(carriers.sse(events));
        const written = carriers[format]?.(events) ?? WRITERS[format](truth);
        const file = written.subarray(0, written.length - (bytesLost % written.length));

        const outcomes = (await checked(file)).exchanges.flatMap(
          ({ reply }) => reply?.outcome ?? [],
        );
        const { items, thrown } = await read(file);
        if (thrown && !(thrown instanceof UsageError)) throw thrown;
        for (const recording of items) {
          const send = mockFetch(replay([recording]));
          const replayed = await fold(await post(send, "http://127.0.0.1", true));
          expect(replayed.status === "complete").toBe(
            recording.reply.outcome.status === "complete",
          );
          const forms = [replayed, await readMessage(await post(send, "http://127.0.0.1", false))];
          const { status, unfinished } = recording.reply.outcome;
          if (status === "complete" && unfinished.length > 0)
            seen.add(`unfinished ${recording.reply.form}`);
          for (const form of forms.filter((each) => each.status === "complete"))
            expect(form.unfinished).toEqual(
              expect.arrayContaining(unfinished.map(({ id }) => expect.objectContaining({ id }))),
            );
          outcomes.push(...forms);
        }
        for (const outcome of outcomes) {
          seen.add(outcome.status);
          expect([outcome.status === "complete", truth.status === "complete"]).not.toEqual([
            true,
            false,
          ]);
          for (const each of callsIn(outcome)) expect(callsIn(truth)).toContainEqual(each);
        }
      },
    ),
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["complete", "truncated", "unfinished stream", "unfinished body"]),
  );
});
