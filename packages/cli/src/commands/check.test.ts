import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import {
  bedrock,
  har,
  harEntry,
  jsonLines,
  request,
  tool,
  user,
  whole,
  words,
} from "../../../../test/support/captures.js";
import { folderWith, run } from "../../../../test/support/command.js";
import { call, end, hello, says, sse, start, text } from "../../../../test/support/streams.js";

const FORMATS = ["pretty", "json", "junit", "html"];
const warned = sse(hello, "data: [DONE]\n\n");
const json = async (...args) =>
  JSON.parse((await run(["check", "--format", "json", ...args])).stdout);

describe("a folder", () => {
  const files = {
    "a/good.txt": sse(hello),
    "a/b/cassette": har({}, { url: "https://example.com/", request: "", reply: "" }),
    "a/stream.bin": bedrock(hello),
    "broken.har": har({}).slice(0, 300),
    "empty.SSE": "",
    "page.sse": "<html>",
    "README.md": "# Notes",
    "node_modules/x.sse": "",
  };

  test("gives every exchange, skips and counts the rest, and is not written to", async () => {
    const folder = folderWith(files);
    const report = await json(folder);
    expect(
      report.files.map(({ path, format, exchanges }) => [
        path.slice(folder.length + 1),
        format,
        ...exchanges.map(({ status }) => status),
      ]),
    ).toEqual([
      ["a/b/cassette", "har", "complete"],
      ["a/good.txt", "sse", "complete"],
      ["a/stream.bin", "bedrock", "complete"],
      ["broken.har", "unknown"],
      ["empty.SSE", "sse", "truncated"],
      ["page.sse", "sse", "invalid"],
    ]);
    expect(report.totals).toMatchObject({
      files: 6,
      exchanges: 5,
      errors: 3,
      skippedFiles: 1,
      skippedExchanges: 1,
    });
    expect(readFileSync(`${folder}/broken.har`, "utf8")).toBe(files["broken.har"]);
  });

  test.each([
    ["a", 0, ""],
    ["a/*.txt", 0, ""],
    ["page.sse", 1, ""],
    [".", 2, "broken.har: Found JSON that does not parse"],
    ["README.md", 2, "README.md: it is not a capture"],
  ])("%s exits %d", async (path, code, why) => {
    expect(await run(["check", `${folderWith(files)}/${path}`])).toMatchObject({
      code,
      stderr: expect.stringContaining(why),
    });
  });

  test.each([{}, { "a.har": har({ url: "https://example.com/", reply: "" }) }])(
    "with no exchange exits 2: %#",
    async (few) => {
      expect(await run(["check", folderWith(few)])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("found no exchange"),
      });
    },
  );
});

test.each([
  [[], warned, 0],
  [["--strict"], warned, 1],
  [["--strict", "--ignore", "done-sentinel"], warned, 0],
  [["--strict"], sse({ type: "news" }, hello), 0],
  [["--ignore", "truncated,usage-zero", "--ignore", "stray-line"], sse(start()), 0],
  [["--ignore", "no-such-rule"], warned, 2],
])("with %j the exit code is right: %#", async (flags, stdin, code) => {
  expect((await run(["check", ...flags, "-"], { stdin })).code).toBe(code);
});

test("the summary counts by rule, errors first", async () => {
  expect((await run(["check", "-"], { stdin: warned + warned + sse(start()) })).stdout).toContain(
    "3 exchanges in 1 file: 1 error, 2 warnings.\n  ✗ 1 truncated\n  ! 2 done-sentinel\n",
  );
});

test("JUnit has a case for each exchange, and a failure for each that has an error", async () => {
  const { stdout } = await run(["check", "--format", "junit", "-"], {
    stdin: warned + sse(start()),
  });
  expect(stdout).toMatch(
    /<testsuites name="deltafold" tests="2" failures="1" errors="0">\n {2}<testsuite name="-" tests="2" failures="1"/,
  );
  expect(stdout).toMatch(
    /name="1\. stream[^>]*><system-out>warning done-sentinel[^]*name="2\. stream[^>]*><failure type="truncated"/,
  );
});

test("a long run shows progress on a terminal, and clears it", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 300));
  const [onTerminal, piped] = [
    await run(["check", "-"], { stdin: warned, isTerminal: true }),
    await run(["check", "-"], { stdin: warned }),
  ];
  clock.mockRestore();
  expect([onTerminal.stderr, piped.stderr]).toEqual([
    "\r\u001B[KFile 1 of 1: 1 exchange, 0 errors\r\u001B[K",
    "",
  ]);
});

describe("no report prints a credential", () => {
  const KEY = "sk-ant-api03-Zq7xW2vK9mB4nL8pR1tY6uE3";
  const PLAIN = "Zq7xW2vK9mB4nL8pR1tY6uE3";
  const quoting = sse(start(), says(0, `my key is ${PLAIN}`), text(0, PLAIN), end());
  const oneLine = (...calls) => JSON.stringify({ log: { entries: calls.map(harEntry) } });
  const header = (name, value) => ({ headers: [{ name, value }], reply: quoting });

  const captures = {
    "a header that the reply quotes": oneLine(header("X-Api-Key", PLAIN)),
    "a gateway's own header": oneLine(header("x-llm-virtual", PLAIN)),
    "a cookie": oneLine(header("Cookie", `theme=dark; sid=${PLAIN}`)),
    "a URL": oneLine({ url: `https://a/v1/messages?key=${PLAIN}`, reply: quoting }),
    "a URL's password": oneLine({ url: `https://me:${PLAIN}@a/v1/messages`, reply: quoting }),
    "another call's header": oneLine(
      { reply: quoting },
      { url: "https://a/login", ...header("Authorization", `Bearer ${PLAIN}`) },
    ),
    "a request's field": JSON.stringify(
      request({
        mcp_servers: [
          { type: "url", authorization_token: PLAIN, name: 7, url: `https://a?token=${PLAIN}` },
        ],
      }),
    ),
    "a cut request": JSON.stringify(
      request({ mcp_servers: [{ authorization_token: PLAIN }] }),
    ).slice(0, -4),
    "an error's message": oneLine({
      status: 401,
      reply: { type: "error", error: { type: 7, message: `bad key ${KEY}` } },
    }),
    "a key split over deltas": sse(
      start(),
      says(0, KEY.slice(0, 15), KEY.slice(15)).map((event) => ({ ...event, replayed: 7 })),
      end(),
    ),
    "a tool's input": oneLine({
      request: request({ tools: [tool({ input_schema: { type: "object", required: ["b"] } })] }),
      reply: whole([call("a", { password: PLAIN })]),
    }),
    "an unfinished call": sse(
      start(),
      { type: "content_block_start", index: 0, content_block: call() },
      {
        type: "content_block_delta",
        index: 0,
        delta: { type: "input_json_delta", partial_json: `{"api_key":"${PLAIN}` },
      },
    ),
    "curl's verbose lines": sse(
      hello.slice(0, 2),
      `> x-api-key: ${PLAIN}\n> x-llm-virtual: ${PLAIN}\n> Cookie: a=${PLAIN}\n`,
      hello.slice(2),
    ),
    "a cut cassette": oneLine(header("x-llm-virtual", PLAIN)).slice(0, -9),
    "damaged YAML": `interactions:\n- request:\n    headers: {x-llm-virtual: ${PLAIN}\n  response: [`,
    "a damaged line of a log":
      jsonLines([whole()]) + JSON.stringify({ headers: { "x-llm-virtual": PLAIN } }).slice(0, -1),
    "two forms": `-- streaming --\n${sse(hello)}-- non-streaming --\n${JSON.stringify(whole([words(KEY)]))}`,
    "text beside a fault": JSON.stringify(
      request({ messages: [user(words(`Authorization: Bearer ${PLAIN}`), words(""))] }),
    ),
  };

  test.each(Object.entries(captures))("in %s", async (_where, stdin) => {
    const file = `${folderWith({ capture: stdin })}/capture`;
    const commands = [
      ...FORMATS.flatMap((format) => [
        ["check", "--format", format, "-"],
        ["check", "--format", format, file],
      ]),
      ["diff", "-"],
      ["diff", "--format", "json", "-"],
    ];
    for (const args of commands) {
      const { stdout, stderr } = await run(args, { stdin });
      expect(stdout + stderr, args.join(" ")).not.toMatch(/Zq7xW2|K9mB4n|1tY6uE3/);
    }
    expect((await run(["fold", "-"], { stdin })).stderr).not.toMatch(/Zq7xW2|K9mB4n|1tY6uE3/);
  });
});

test.each(
  [...FORMATS.map((format) => ["check", "--format", format]), ["fold"], ["diff"]].map((args) => [
    args,
  ]),
)("captured text stays text in %j", async (args) => {
  const hostile = "\u001B[31m\u009B\u0007\u202E</pre><script>&]]>\uFFFF";
  const stream = sse(
    start({ id: hostile, model: 7 }),
    says(0, hostile),
    { type: "content_block_start", index: 1, content_block: { type: hostile } },
    end(hostile),
  );
  const path = `${folderWith({ "\u001B[2J<b>.txt": `-- streaming --\n${hostile}\n${stream}-- non-streaming --\n${JSON.stringify(whole([words(hostile)]))}` })}/\u001B[2J<b>.txt`;
  const { stdout, stderr } = await run([...args, path]);
  expect(stdout).toContain("31m");
  expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|\u202E/u);
  const ownScripts = /^<script type="application\/json" id="data">|(?<=<\/script>\n)<script>/gm;
  expect(stdout.match(ownScripts) ?? []).toHaveLength(args.includes("html") ? 2 : 0);
  expect(/junit|html/.test(args.join()) ? stdout.replace(ownScripts, "") : "").not.toMatch(
    /<script|<b>|\]\]>|\uFFFF/,
  );
});

describe("of many exchanges", () => {
  const files = (count) => ({
    ...Object.fromEntries(Array.from({ length: count }, (_, n) => [`good-${n}.sse`, sse(hello)])),
    "good-1a.sse": sse(hello.slice(0, 3)),
  });
  const listed = async (count, ...options) =>
    (await run(["check", folderWith(files(count)), ...options])).stdout;

  test("only those with findings are listed, and the others are counted", async () => {
    const report = await listed(20);
    expect(report.match(/good-\w+\.sse \(sse\)/g)).toEqual(["good-1a.sse (sse)"]);
    expect(report).toContain("✓ 20 exchanges with no finding. To list them, add --all.");
  });

  test.each([
    [19, []],
    [20, ["--all"]],
  ])("all are listed if they are %i and %j is given", async (count, options) => {
    expect((await listed(count, ...options)).match(/✓ 1\. stream/g)).toHaveLength(count);
  });
});

test("replies that are API errors do not pass for good ones", async () => {
  const failed = sse({ type: "error", error: { type: "overloaded_error", message: "Busy" } });
  const reportOf = async (count) => {
    const files = Array.from({ length: count }, (_, at) => [`${at}.sse`, failed]);
    return (await run(["check", folderWith(Object.fromEntries(files))])).stdout;
  };
  expect(await reportOf(1)).toContain("◆ 1. stream: failed with overloaded_error");
  expect(await reportOf(25)).toContain("◆ 25 exchanges ended in an API error.");
});

test("every report says what could not be checked", async () => {
  const folder = folderWith({ "notes.txt": "Buy milk", "good.sse": sse(hello) });
  const reportAs = async (format) =>
    (await run(["check", "--format", format, `${folder}/notes.txt`, `${folder}/good.sse`])).stdout;
  expect(JSON.parse(await reportAs("json")).problems).toEqual([
    expect.stringContaining("notes.txt: it is not a capture"),
  ]);
  expect(await reportAs("junit")).toMatch(
    /tests="2" failures="0" errors="1">[^]+<error message="[^"]+notes.txt: it is not a capture/,
  );
});

test("a raw tab in an event is named, since its line looks valid", async () => {
  const { stdout } = await run(["check", "conformance/cases/malformed-json-event.sse"]);
  expect(stdout).toContain("Found a raw tab in a JSON string; expected it escaped, as \\t.");
});
