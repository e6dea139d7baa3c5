import { symlinkSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import {
  URL_OF_API,
  assistant,
  bedrock,
  result,
  user,
  checked,
  har,
  jsonLines,
  request,
  tool,
  whole,
  words,
} from "../../../../test/support/captures.js";
import { folderWith } from "../../../../test/support/command.js";
import {
  call,
  calls,
  cut,
  end,
  error,
  hello,
  rulesOf,
  says,
  sse,
  start,
} from "../../../../test/support/streams.js";
import { openCapture } from "../index.js";

const json = (value, indent?) => JSON.stringify(value, undefined, indent);
const base64 = (bytes) => Buffer.from(bytes).toString("base64");
const chunksOf = (bytes, size) => [...cut(bytes, size)].map((chunk) => Buffer.from(chunk));
const pieces = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, "gu"));
const eachLine = (text, change) => text.split("\n").map(change).join("\n");
const pythonBytes = (bytes) =>
  `b'${bytes
    .toString("latin1")
    .replace(/[\\']/g, "\\$&")
    .replaceAll("\n", "\\n")
    .replace(/[\x80-\xFF]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`)}'`;
const python = (value) =>
  typeof value === "string"
    ? `'${value.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n")}'`
    : Array.isArray(value)
      ? `[${value.map(python).join(", ")}]`
      : value && typeof value === "object"
        ? `{${Object.entries(value)
            .map(([key, inner]) => `'${key}': ${python(inner)}`)
            .join(", ")}}`
        : `${value ?? "None"}`;

const SAID = 'It\'s {high} "tide" 🌊\nat noon';
const INPUT = '{"port":"Île","id":9007199254740993}';
const reply = (said: unknown = SAID) => [
  start(),
  ...says(0, said),
  ...calls(1, INPUT.slice(0, 9), INPUT.slice(9)),
  ...end("tool_use"),
];
const asked = request({ stream: true, tools: [tool({ name: call().name })] });
const envelopes = (events) => events.map((data) => ({ event: data.type, data }));

const recordings = {
  Betamax: (events) =>
    json({
      http_interactions: [
        {
          request: {
            uri: URL_OF_API,
            method: "POST",
            body: { encoding: "utf-8", string: json(asked) },
          },
          response: {
            status: { code: 200, message: "OK" },
            body: { encoding: null, string: "", base64_string: base64(gzipSync(sse(events))) },
          },
        },
      ],
    }),
  "PHP-VCR": (events) =>
    stringify([
      {
        request: { method: "POST", url: URL_OF_API, body: json(asked) },
        response: { status: { code: "200" }, body: sse(events) },
      },
    ]),
  "names in Pascal case": (events) =>
    json([
      {
        Request: { Method: "POST", Uri: URL_OF_API, Body: json(asked), RequestHeaders: {} },
        Response: { Status: { Code: 200 }, Body: sse(events) },
      },
    ]),
  "flat names, and a list of lines": (events) =>
    json({
      Entries: [
        {
          RequestUri: URL_OF_API,
          RequestBody: asked,
          StatusCode: 200,
          ResponseBody: sse(events).split(/(?<=\n)/),
        },
      ],
    }),
  "a tracer's events beside its own fold": (events) =>
    jsonLines([
      {
        request: { method: "POST", path: "/v1/messages", body: asked },
        response: { status: 200, body: whole(), sse_events: envelopes(events) },
      },
    ]),
  "a stream under a name of its own": (events) => json({ out: sse(events), input: asked }, 1),
  "bodies that say their kind": (events) =>
    json({
      request: { url: URL_OF_API, body: { kind: "parsed", sent: asked } },
      response: { status: 200, body: { kind: "text", value: sse(events) } },
    }),
  "a line of base64": (events) => `${base64(sse(events))}\n`,
  "a Node buffer": (events) => json({ saved: Buffer.from(sse(events)) }),
  "timed chunks": (events) =>
    json({ parts: pieces(sse(events), 50).map((text, ms) => [ms, text]) }),
  "gzip in base64 chunks": (events) =>
    json(chunksOf(gzipSync(sse(events)), 40).map((chunk) => ({ at: 1, b: base64(chunk) }))),
  "Bedrock's payloads": (events) =>
    json(events.map((event) => ({ chunk: { bytes: base64(json(event)) } }))),
  "Bedrock's frames in a string": (events) => json({ wire: base64(bedrock(events)) }),
  "JSON in JSON in JSON": (events) => json({ a: json({ b: json({ c: sse(events) }) }) }),
  "a span's attributes": (events) =>
    json({ spans: [{ attributes: [{ key: "out", value: { stringValue: json(events) } }] }] }),
  "records named after their events": (events) =>
    jsonLines(events.map((event) => ({ type: event.type, data: event }))),
  "each event both raw and parsed": (events) =>
    jsonLines(events.map((event) => ({ raw: json(event), parsed: event }))),
  "events in YAML": (events) => stringify({ name: "a", steps: events }),
  "a snapshot of JSON": (events) => `---\nsource: a.rs\n---\n${json(events, 2)}\n`,
  "two fences in an issue": (events) =>
    `It fails.\n\n\`\`\`sh\ncurl localhost -d '${json(asked, 2)}'\n\`\`\`\n\nI get:\n\n\`\`\`\n${sse(events).trim()}\n\`\`\`\n\nThanks!`,
  "chunk sizes with changed line ends": (events) =>
    `HTTP/1.1 200 OK\nTransfer-Encoding: chunked\n\n${pieces(sse(events), 99)
      .map((text) => `${Buffer.byteLength(text).toString(16)}\n${text}\n`)
      .join("")}0\n\n`.replaceAll("\n", "\r\n"),
  "curl -v with remarks in the body": (events) =>
    `* Trying\n> POST /v1/messages HTTP/2\n> host: a\n>\n< HTTP/2 200 \n< a: b\n<\n${pieces(sse(events), 200).join("{ [5 bytes data]\n")}* Connection #0 to host a left intact\n`,
};

const pastes = {
  "a time on each line": (events) =>
    eachLine(sse(events), (line, n) => `[12:00:${10 + n}] DEBUG {worker} ${line}`),
  "a quotation": (events) => eachLine(sse(events), (line) => `> ${line}`),
  "a first line that lost its indent": (events) =>
    eachLine(sse(events), (line) => `  ${line}`).trim(),
  "double spacing": (events) => sse(events).replaceAll("\n", "\n\n"),
  "spaces on the blank lines": (events) => eachLine(sse(events), (line) => `${line}  `),
  "a Jest snapshot": (events) =>
    `// Jest Snapshot v1\n\nexports[\`a\`] = \`\n"${sse(events).replaceAll("\\", "\\\\")}"\n\`;\n`,
  "all on one line": (events) => sse(events).replaceAll("\n", " "),
  "printed over several lines": (events) =>
    events.map((event) => `got ${json(event, 2)}`).join("\n"),
  "the same behind a prefix": (events) =>
    eachLine(
      events.map((event) => json(event, 2)).join("\n"),
      (line, n) => `app ${n % 10} | ${line}`,
    ),
  "Python's bytes, cut anywhere": (events) =>
    chunksOf(sse(events), 61)
      .map((chunk) => `DEBUG:chunk ${pythonBytes(chunk)}`)
      .join("\n"),
  "Python's dicts": (events) => events.map((event) => `INFO: ${python(event)}`).join("\n"),
  logfmt: (events) =>
    events.map((event) => `level=debug msg=${json(`data: ${json(event)}`)}`).join("\n"),
  CSV: (events) =>
    events.map((event, n) => `${n},"${json(event).replaceAll('"', '""')}",ok`).join("\n"),
  "jq's colours": (events) =>
    events
      .map((event) => `\x1B[1m> ${json(event).replace(/"type"/g, "\x1B[34m$&\x1B[0m")}`)
      .join("\n"),
  "retry lines and no blank ones": (events) => sse(events).replaceAll("\n\n", "\nretry: 300\n"),
  "each chunk both in base64 and decoded": (events) =>
    jsonLines(pieces(sse(events), 45).map((text) => ({ b64: base64(text), text }))),
  "a chunk in each record": (events) =>
    jsonLines(pieces(sse(events), 45).map((chunk) => ({ level: "debug", chunk }))),
  "a chunk in base64 in each record": (events) =>
    jsonLines(chunksOf(sse(events), 45).map((chunk) => ({ chunk: base64(chunk) }))),
};

describe.each([
  ...Object.entries(recordings).map((entry) => [...entry, []]),
  ...Object.entries(pastes).map((entry) => [...entry, ["framing-lost"]]),
])("%s", (_layout, write, notes) => {
  const outcomesIn = ({ exchanges }) => exchanges.flatMap((each) => each.reply?.outcome ?? []);

  test("gives the reply, with every character and digit", async () => {
    const found = await checked(write(reply()), { mayBeUnrelated: true });
    expect(rulesOf(found)).toEqual(["large-integer"].concat(notes));
    expect(outcomesIn(found)).toMatchObject([
      {
        status: "complete",
        message: { content: [{ text: SAID }, { input: { port: "Île", id: "9007199254740993" } }] },
      },
    ]);
  });

  test("shows a cut, and a fault", async () => {
    expect(outcomesIn(await checked(write(reply().slice(0, -4))))).toMatchObject([
      { status: "truncated" },
    ]);
    expect(rulesOf(await checked(write(reply(7))))).toEqual(["invalid-field"].concat(notes));
  });
});

test("a fault in a log is at its line, and the prefix is not quoted", async () => {
  const { diagnostics, exchanges } = await checked(
    eachLine(sse(reply(98_765)), (line) => `private | ${line}`),
  );
  expect(diagnostics[0]).toMatchObject({ rule: "invalid-field", line: 8 });
  expect(diagnostics[0].excerpt.text).toMatch(/^[^|]*98765/);
  expect(exchanges[0].reply.framingLost).toBe(true);
});

test.each([
  ["its end", (line) => line.slice(0, -9)],
  ["its beginning", (line) => `app | ${line.slice(-12)}`],
])("a delta in a log that has lost %s spoils the reply", async (_what, damage) => {
  const log = eachLine(sse(reply("A few words")), (line) =>
    line.includes("few") ? damage(`app | ${line}`) : `app | ${line}`,
  );
  expect((await checked(log)).statuses).toEqual(["invalid"]);
});

test("a stream that is cut does not run into the next in its list", async () => {
  const cases = [{ body: sse(hello).slice(0, 400) }, { body: sse(hello) }];
  expect((await checked(json(cases))).statuses).toEqual(["truncated", "complete"]);
});

test.each([
  ["last", [sse(hello), sse(hello).slice(0, 80)], ["complete", "invalid"]],
  ["first", [sse(hello).slice(0, 80), sse(hello)], ["invalid", "complete"]],
])(
  "a stream that is cut within its start is not lost, if it comes %s",
  async (_, all, statuses) => {
    const cases = all.map((out, n) => ({ n, out }));
    expect((await checked(json({ cases }))).statuses).toEqual(statuses);
  },
);

test("a line that a logger cut short does not swallow the next ones", async () => {
  const lines = sse(reply("A few words")).split("\n").filter(Boolean);
  const log = lines.map((line) => ({ msg: line.includes("few") ? line.slice(0, -9) : line }));
  const { statuses, diagnostics } = await checked(jsonLines(log));
  expect([statuses, diagnostics[0].rule]).toEqual([["invalid"], "malformed-json"]);
});

test("a long event is joined from many chunks, even if each ends as an object does", async () => {
  const text = "a}".repeat(10_000) + "b".repeat(10_000);
  const chunks = pieces(sse([start(), ...says(0, text), ...end()]), 51);
  const { exchanges } = await checked(jsonLines(chunks.map((chunk) => ({ chunk }))));
  expect(exchanges[0].reply.outcome).toMatchObject({
    status: "complete",
    message: { content: [{ text }] },
  });
});

test("equal deltas under keys of their own all count", async () => {
  const events = [start(), ...says(0, "ha", "ha"), ...end()];
  const { exchanges } = await checked(json(Object.fromEntries(events.entries()), 1));
  expect(exchanges[0].reply.outcome.message.content).toMatchObject([{ text: "haha" }]);
});

test("a request is found in the Python SDK's debug log", async () => {
  const options = `'timeout': Timeout(connect=5.0, read=600), 'post_parser': <function A.<locals>.parser at 0x7a>`;
  const line = `DEBUG Request options: {'url': '/v1/messages', ${options}, 'json_data': ${python(request())}}`;
  expect((await checked(line)).exchanges).toMatchObject([{ request: request() }]);
});

test("a server's stream with no blank lines is told so, and not that it is cut", async () => {
  const { diagnostics } = await checked(har({ reply: sse(hello).replaceAll("\n\n", "\n") }));
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining("blank line") }]);
});

describe("a request", () => {
  const [one, other] = [request(), request({ max_tokens: 9 })];
  const calling = whole([call()]);
  const log = (...values) => values.map((value) => `INFO ${json(value)}`).join("\n");

  test.each([
    ["the next reply", log(one, calling), [[true, "complete", "tool-not-declared"]]],
    [
      "a reply that is written first",
      json({ a: calling, request: one }),
      [[true, "complete", "tool-not-declared"]],
    ],
    [
      "no reply that may be another's",
      log(one, other, calling),
      [
        [true, undefined],
        [true, undefined],
        [false, "complete"],
      ],
    ],
    [
      "no stream that was under way",
      log(hello[0], one, ...hello.slice(1), ...hello),
      [
        [false, "complete"],
        [true, "complete"],
      ],
    ],
    [
      "a logger's fold of its stream",
      log(request({ stream: true }), whole()),
      [[true, "complete"]],
    ],
    [
      "a gateway's reply, past what it exchanged with another API",
      log(one, request({ model: "gpt-5" }), { choices: [{}] }, calling),
      [[true, "complete", "tool-not-declared"]],
    ],
    [
      "no reply of another API, and is still checked if it can only be ours",
      log(request({ system: "Be brief." }), { choices: [{}] }),
      [[true, undefined]],
    ],
    ["nothing, if another API answers it", log(one, { choices: [{}] }), []],
  ])("is paired with %s", async (_what, input, expected) => {
    expect(
      (await checked(input)).exchanges.map((each) => [
        each.request !== undefined,
        each.reply?.outcome.status,
        ...rulesOf(each),
      ]),
    ).toEqual(expected);
  });
});

test.each([
  ["Chat Completions", request({ response_format: { type: "text" } })],
  ["a logged Chat Completion", { url: "https://a/v1/chat/completions", body: request() }],
  ["a logged count", { url: `${URL_OF_API}/count_tokens`, body: request() }],
  ["Converse", { modelId: "anthropic.claude", messages: [], inferenceConfig: {} }],
  ["OpenAI's output", { output: [{ type: "message", role: "assistant", content: [] }] }],
  ["a schema", { properties: { type: { const: "message_start" }, messages: {} } }],
  ["settings", { agents: [{ model: "claude-haiku-4-5", messages: [] }] }],
  ["a prompt that quotes events", request({ model: "gpt-5", system: sse(hello) })],
])("%s is left out", async (_what, value) => {
  expect(await checked(json(value))).toMatchObject({ exchanges: [], diagnostics: [] });
});

describe("a body that is saved beside a HAR", () => {
  test.each([
    ["body.txt", []],
    ["lost.txt", ["body-not-recorded"]],
    ["../outside.txt", ["body-not-recorded"]],
    ["FOLDER/outside.txt", ["body-not-recorded"]],
    ["link.txt", ["body-not-recorded"]],
    [".", ["body-not-recorded"]],
  ])("is read only from its folder: %#", async (name, rules) => {
    const folder = folderWith({ "har/body.txt": sse(hello), "outside.txt": sse(hello) });
    symlinkSync(`${folder}/outside.txt`, `${folder}/har/link.txt`);
    const _file = name.replace("FOLDER", folder);
    const input = har({ content: { text: undefined, _file } });
    expect(rulesOf(await checked(input, { path: `${folder}/har/a.har` }))).toEqual(rules);
  });

  test("or in WireMock's __files", async () => {
    const folder = folderWith({ "__files/a.txt": sse(hello) });
    const stub = {
      request: {
        url: "/v1/messages",
        method: "POST",
        bodyPatterns: [{ equalToJson: json(asked) }],
      },
      response: { status: 200, bodyFileName: "a.txt" },
    };
    expect(await checked(json(stub), { path: `${folder}/mappings/a.json` })).toMatchObject({
      exchanges: [{ request: asked }],
      statuses: ["complete"],
    });
  });
});

test("a mitmproxy flow file is told how to become a HAR", async () => {
  const { diagnostics } = await checked("99:4:type;4:http;4:path;12:/v1/messages,}");
  expect(diagnostics[0].message).toContain("Export it as HAR");
});

test("JSON lines stream, however long each is", async () => {
  const line = Buffer.from(jsonLines([whole([words("x".repeat(200_000))])]));
  let read = 0;
  const endless = (async function* () {
    for (; ; read++) yield* chunksOf(line, 65_536);
  })();
  const capture = await openCapture(endless);
  let replies = 0;
  for await (const _ of capture.exchanges) if (++replies === 5) break;
  expect([capture.format, read < 7]).toEqual(["json-lines", true]);
});

describe("a limit of the search is said", () => {
  const wrapped = (times, wrap) => Array.from({ length: times }).reduce(wrap, json(error()));
  const beside = (text) => `{"first":${json(whole())},"second":${text}}`;
  const zeros = base64(gzipSync(Buffer.alloc(2 ** 25)));

  test.each([
    ["depth", beside(wrapped(300, (text) => `[${text}]`)), "limit-depth"],
    ["wrapping", beside(wrapped(9, (text) => json({ a: base64(gzipSync(text)) }))), "limit-depth"],
    [
      "expansion",
      beside(json(Object.fromEntries(Array(6).fill(zeros).entries()))),
      "limit-decompressed-size",
    ],
  ])("%s", async (_what, input, rule) => {
    const found = await checked(input);
    expect([found.statuses, rulesOf(found)]).toEqual([["complete"], [rule]]);
  });
});

test("a call that is sent back after it has been let go says so", async () => {
  const many = whole(Array.from({ length: 10_001 }, (_, n) => call(`toolu_${n}`)));
  const back = request({
    messages: [user(words()), assistant(call("toolu_0")), user(result("toolu_0"))],
  });
  const lines = [request({ tools: [tool({ name: call().name })] }), many, whole(), back];
  expect(rulesOf(await checked(jsonLines(lines)))).toContain("not-compared");
});

test.each([
  [[tool({ name: "a b" })]],
  [{ tools: [tool({ name: "a b" })] }],
  [
    {
      jsonrpc: "2.0",
      id: 1,
      result: { tools: [{ name: "a b", inputSchema: { type: "object" } }] },
    },
  ],
])("tools are checked alone: %#", async (tools) => {
  const input = json(tools, 1);
  const line = input.split("\n").findIndex((each) => each.includes("a b")) + 1;
  expect(await checked(input)).toMatchObject({
    format: "tools",
    diagnostics: [{ severity: "error", line }],
  });
});

const listed = { tools: [{ name: "a b", inputSchema: { type: "object" } }], ttlMs: 0 };
const answer = json({ jsonrpc: "2.0", id: 2, result: listed });
test.each([
  ["an MCP server's output", `${json({ jsonrpc: "2.0", id: 1, result: {} })}\n${answer}\n`],
  ["an MCP server's event", `event: message\ndata: ${answer}\n\n`],
  ["YAML", "tools:\n  - name: a b\n    input_schema: { type: object }\n", "tools.yaml"],
])("tools are found in %s", async (_where, input, path) => {
  expect((await checked(input, { path })).exchanges).toMatchObject([
    { isToolList: true, diagnostics: [{ rule: "tool-name-invalid", line: 2 }] },
  ]);
});

test("the examples of a tool that stands alone are checked", async () => {
  const tools = [tool({ input_schema: { type: "object", required: ["a"] }, input_examples: [{}] })];
  expect((await checked(json(tools))).diagnostics).toMatchObject([
    { rule: "tool-example-invalid", path: [0, "input_examples", 0] },
  ]);
});

test.each([
  ["CRLF", (text) => text.replace(/\r?\n/g, "\r\n")],
  ["no-break spaces", (text) => text.replace(/(?<=POST|messages|HTTP\/2) /g, "\u00A0")],
])("httprr's calls in a row are all found with %s", async (_what, change) => {
  const one = `9 9\nPOST ${URL_OF_API} HTTP/1.1\r\n\r\n${json(request())}HTTP/2 200\r\n\r\n${json(whole())}`;
  expect(await checked(change(`httprr trace v1\n${one}${one}`))).toMatchObject({
    format: "http",
    statuses: ["complete", "complete"],
    diagnostics: [],
  });
});
