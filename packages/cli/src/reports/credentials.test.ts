import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { harEntry, jsonLines, request, whole, words } from "../../../../test/support/captures.js";
import { folderWith, run } from "../../../../test/support/command.js";
import { calls, end, hello, says, sse, start } from "../../../../test/support/streams.js";

const FORMATS = ["pretty", "json", "junit", "html"];
const COMMANDS = [...FORMATS.map((format) => ["check", "--format", format]), ["fold"], ["diff"]];
const json = JSON.stringify;

describe("text outside every body is in no report", () => {
  const faulty = [start({ model: 7 }), ...hello.slice(1)];
  const [head, tail] = [faulty.slice(0, 2), faulty.slice(2)];
  const faultyReply = whole([words()], { model: 7 });

  /** Each has a fault next to the place of `text`. */
  const captures = {
    "above SSE": (text) => `${text}\n\n${sse(faulty)}`,
    "within SSE": (text) => sse(head, `${text}\n\n`, tail),
    "below SSE": (text) => sse(faulty, text),
    "after an event's data": (text) => `${sse(faulty).trimEnd()}${text}\n\n`,
    "in place of SSE": (text) => `event: message_start\n${text}\n`,
    "among JSON lines": (text) => `${jsonLines(head)}${text}\n${jsonLines(tail)}`,
    "in a log's own record": (text) => jsonLines([...head, { type: "log", text }, ...tail]),
    "in a cut record": (text) => `${jsonLines(head)}{"a":${json(text)},"b":\n${jsonLines(tail)}`,
    "in an array": (text) => json([...head, { type: "log", text }, ...tail]),
    "in Claude Code's envelopes": (text) =>
      jsonLines(faulty.map((event) => ({ text, event, type: "stream_event", uuid: text }))),
    "in a batch": (text) =>
      jsonLines([
        { custom_id: text, result: { type: "succeeded", message: faultyReply }, text },
        { custom_id: text, params: { messages: [] }, text },
      ]),
    "in a transcript": (text) =>
      [
        text,
        `-- request --\n${json(request())} ${text}`,
        `-- streaming --\n${sse(faulty)}${text}`,
        `-- non-streaming --\n${text}\n${json(faultyReply)}`,
      ].join("\n"),
    "after a message": (text) => `${json(faultyReply)} ${text}`,
    "in a one-line HAR": (text) =>
      json({ log: { entries: [{ ...harEntry({ reply: faultyReply }), comment: text }] } }),
    "in a logged call": (text) =>
      json({ text, request: { messages: [] }, note: text, body: faultyReply, end: text }),
    "in a YAML cassette": (text) =>
      `interactions:\n- {request: {uri: /v1/messages, note: ${json(text)}}, response: {body: ${json(sse(faulty))}}}\n`,
    "in an HTTP dump": (text) => `HTTP/1.1 200 OK\nx-note: ${text}\n\n${sse(faulty)}${text}\n`,
    "below an HTTP error": (text) =>
      `HTTP/1.1 401 Unauthorized\n\n${json({ type: "error", error: { type: "a", message: "b" } })}\n${text}\n`,
  };
  // Most have no name or look that masking could go by.
  const lines = [
    "§",
    "curl -H 'x-api-key: §'",
    'export ANTHROPIC_API_KEY="§"',
    "curl -H 'gate: §' -d '{}'",
    '{"gate":"§"}',
  ];
  const keys = fc.stringMatching(/^[g-z]{8}$/).map((letters) => `qzj${letters}`);

  test.each(Object.entries(captures))("%s", async (_where, captureWith) => {
    const property = fc.asyncProperty(keys, async (key) => {
      for (const line of lines) {
        const folder = folderWith({ capture: captureWith(line.replace("§", key)) });
        for (const args of COMMANDS) {
          const { code, stdout, stderr } = await run([...args, `${folder}/capture`]);
          expect(stdout + stderr, `${args.join(" ")}: ${line}`).not.toContain(key.slice(0, 6));
          // Each capture has a fault, so a report that passes it has quoted nothing.
          expect(args[0] === "check" && code === 0).toBe(false);
        }
      }
    });
    await fc.assert(property, { seed: 9, numRuns: 2, endOnFailure: true });
  });

  test("it is located", async () => {
    const stdin = sse(hello.slice(0, 1), "export A=b\n\n", hello.slice(1));
    const { files } = JSON.parse((await run(["check", "--format", "json", "-"], { stdin })).stdout);
    const [finding] = files[0].exchanges[0].diagnostics;
    expect([finding.rule, finding.line, finding.excerpt]).toEqual(["stray-line", 4, undefined]);
  });
});

describe("a report says whether it has masked something", () => {
  const saying = (text) => {
    const [opening, delta, closing] = says(0, text);
    return sse(start(), opening, closing, delta, end());
  };
  const [secret, plain] = [saying("DB_PASS=swordfish"), saying("Basic arithmetic")];

  test.each(FORMATS)("in %s", async (format) => {
    const report = async (stdin) =>
      (await run(["check", "--format", format, "-"], { stdin })).stdout;
    const notice =
      format === "json" ? /"masked":true[^]*"maskedFiles":1/ : /credentials are masked/;
    expect(await report(secret)).toMatch(notice);
    expect(await report(secret)).not.toContain("swordfish");
    expect(await report(plain)).not.toMatch(notice);
    expect(await report(plain)).toContain("Basic arithmetic");
  });

  test("in a comparison", async () => {
    const compared = (text) =>
      run(["diff", "-"], { stdin: sse(hello, start({ id: "msg_2" }), says(0, text), end()) });
    expect(await compared("DB_PASS=swordfish")).toMatchObject({
      stdout: expect.stringContaining('"DB_PASS=*********"'),
      stderr: expect.stringContaining("credentials are masked"),
    });
    expect((await compared("Basic arithmetic")).stderr).toBe("");
  });

  test("in what fold says of a fault", async () => {
    expect((await run(["fold", "-"], { stdin: secret })).stderr).toContain(", masked");
    expect((await run(["fold", "-"], { stdin: plain })).stderr).not.toContain("masked");
  });
});

test("two values that differ do not look equal once they are masked", async () => {
  const stdin = ["swordfish1", "swordfish2"].map((password) =>
    sse(start(), calls(0, json({ password })), end("tool_use")),
  );
  expect((await run(["diff", "-"], { stdin: stdin.join("") })).stdout).toContain(
    'a has "********", b has "******** (another value)"',
  );
});

test("a tool's input that looks like a difference gains no remark", async () => {
  const input = json({ path: ["db", "password"], a: "swordfish1", b: "swordfish2" });
  const stdin = sse(start(), calls(0, input), end("tool_use"));
  const { stdout } = await run(["check", "--format", "html", "-"], { stdin });
  expect(stdout).toContain("********");
  expect(stdout).not.toMatch(/swordfish|another value/);
});

test("a large number keeps its digits in a comparison, unless it is a password", async () => {
  const input = '{"a":{"count":12345678901234567891,"password":98765432109876543219}}';
  const stdin = [input, "{}"].map((each, at) =>
    sse(start({ id: `msg_${at}` }), calls(0, each), end("tool_use")),
  );
  const { stdout } = await run(["diff", "--format", "json", "-"], { stdin: stdin.join("") });
  expect(stdout).toContain("12345678901234567891");
  expect(stdout).not.toContain("9876");
});
