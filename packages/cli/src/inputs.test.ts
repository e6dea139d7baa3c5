import { symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { URL_OF_API, har, jsonLines, request, whole } from "../../../test/support/captures.js";
import { folderWith, run } from "../../../test/support/command.js";
import { call, close, end, hello, open, sse, start } from "../../../test/support/streams.js";

// Permissions do not bind root, so a folder named "locked" is made to refuse everyone.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const { constants } = await import("node:os");
  const { Readable } = await import("node:stream");
  const denied = Object.assign(new Error("denied"), {
    code: "EACCES",
    errno: -constants.errno.EACCES,
  });
  const isLocked = (path) => /locked\/?$/.test(path);
  return {
    ...fs,
    readdir: (path, options, done) =>
      isLocked(path) ? done(denied) : fs.readdir(path, options, done),
    createReadStream: (path, options) =>
      isLocked(path)
        ? new Readable({
            read() {
              this.destroy(denied);
            },
          })
        : fs.createReadStream(path, options),
  };
});

const json = async (path) => JSON.parse((await run(["check", "--format", "json", path])).stdout);

test.each(["", "/**/*.sse"])(
  "a subfolder that cannot be read is named, in FOLDER%s",
  async (pattern) => {
    const folder = folderWith({ "good.sse": sse(hello), "locked/hidden.sse": sse(hello) });
    const { code, stdout, stderr } = await run(["check", folder + pattern]);
    expect(stderr).toMatch(/locked: .*permission denied/);
    expect([code, stdout]).toEqual([2, expect.stringContaining("good.sse")]);
  },
);

test.each([
  ["", "gone", 2, /x\.sse: .*no such file/],
  ["/*.sse", "gone", 2, /x\.sse: .*no such file/],
  ["", "x.sse", 2, /x\.sse: .*symbolic links/],
  ["/g*.sse", "gone", 0, /^$/],
  ["", "good.sse", 0, /^$/],
])("in FOLDER%s, a link to %s exits %d", async (pattern, target, code, complaint) => {
  const folder = folderWith({ "good.sse": sse(hello) });
  symlinkSync(target, `${folder}/x.sse`);
  expect(await run(["check", folder + pattern])).toMatchObject({
    code,
    stdout: expect.stringContaining("good.sse"),
    stderr: expect.stringMatching(complaint),
  });
});

test.each([
  ["502 Bad Gateway", "<html><h1>502 Bad Gateway</h1></html>", ["not-an-api-error"]],
  ["503 Service Unavailable", '{"message":"no healthy upstream"}', []],
  ["403 Forbidden", "error code: 1020", ["not-an-api-error"]],
])("a %s saved by curl -i is the same in a folder as when named", async (status, body, rules) => {
  const folder = folderWith({ "page.txt": `HTTP/1.1 ${status}\r\nserver: nginx\r\n\r\n${body}` });
  const named = await json(`${folder}/page.txt`);
  expect(named.files[0].exchanges).toMatchObject([
    { status: "failed", diagnostics: rules.map((rule) => ({ rule })) },
  ]);
  expect(await json(folder)).toEqual(named);
});

const block = call("a", { deep: "DEEP" });
const message = whole([block]);
const events = [start(), open(0, block), close(0), ...end("tool_use")];
const deepRequest = request({ messages: [{ role: "assistant", content: [block] }] });
const nock = (fields) =>
  JSON.stringify([{ scope: "a", method: "POST", path: "/v1/messages", status: 200, ...fields }]);
const batch = (result) => jsonLines([{ custom_id: "a", result }]);

test.each([
  ["a batch result", batch({ type: "succeeded", message })],
  [
    "a batch error",
    batch({ type: "errored", error: { type: "error", error: { type: "a", message: "DEEP" } } }),
  ],
  ["a batch request", jsonLines([{ custom_id: "a", params: deepRequest }])],
  ["Claude Code's lines", jsonLines([{ type: "assistant", session_id: "s", message }])],
  [
    "Claude Code's events",
    jsonLines(events.map((event) => ({ type: "stream_event", session_id: "s", event }))),
  ],
  ["a message", JSON.stringify(message)],
  ["a request", JSON.stringify(deepRequest)],
  ["a Go dump", JSON.stringify({ ...message, stop_details: { type: "" } })],
  ["SSE", sse(events)],
  ["JSON lines", jsonLines(events)],
  ["an array of events", JSON.stringify(events)],
  ["a transcript", `-- request --\n${JSON.stringify(deepRequest)}\n-- streaming --\n${sse(hello)}`],
  [
    "an error page",
    `HTTP/2 500\r\n\r\n{"type":"error","error":{"type":"api_error","message":"a","more":"DEEP"}}`,
  ],
  ["a parsed reply in a cassette", nock({ body: request(), response: message })],
  ["a parsed request in a cassette", nock({ body: deepRequest, response: sse(hello) })],
  [
    "a logged call",
    JSON.stringify({ url: URL_OF_API, request: deepRequest, status: 200, body: message }),
  ],
  ["HAR", har({ request: deepRequest, reply: message })],
])("%s nested 10,000 deep gives limit-depth, and hides no other file", async (_what, text) => {
  const deep = text.replaceAll(/\\?"DEEP\\?"/g, "[".repeat(10_000) + "]".repeat(10_000));
  const folder = folderWith({ "a-deep": deep, "b-good.sse": sse(hello) });
  expect((await json(folder)).totals.rules.map(({ rule }) => rule)).toContain("limit-depth");
  for (const format of ["pretty", "json", "junit", "html"]) {
    expect(await run(["check", "--format", format, folder])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("b-good.sse"),
      stderr: "",
    });
  }
});

test("samples in source code and manuals are not checked, and their files are named", async () => {
  const sample = sse(hello.slice(0, 2));
  const folder = folderWith({
    "good.sse": sse(hello),
    "handler.test.py": `STREAM = """\n${sample}"""\n`,
    "manual.md": `# Streams\n\n${"Events come in order. ".repeat(30)}\n\n\`\`\`\n${sample}\`\`\`\n`,
    "openai.txt": 'data: {"choices":[]}\n\n',
    "settings.json": '{\n  // the gateway\n  "url": "http://localhost/v1/messages"\n}',
    "template.yaml": "url: {{ .anthropic }}/v1/messages\n  - {{ end\n",
  });
  const mentions = ["handler.test.py", "manual.md", "settings.json", "template.yaml"].map(
    (name) => `${folder}/${name}`,
  );
  expect((await json(folder)).totals).toMatchObject({
    exchanges: 1,
    rules: [],
    skippedFiles: 5,
    skippedMentions: mentions,
  });
  expect((await run(["check", folder])).stdout).toContain(mentions.join(", "));
  expect((await json(`${folder}/manual.md`)).totals.rules).toMatchObject([{ rule: "truncated" }]);
});
