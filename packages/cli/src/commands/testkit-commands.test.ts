import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, onTestFinished, test } from "vitest";
import { BIN, folderWith, python, run } from "../../../../test/support/command.js";

describe("fuzz", () => {
  const HANDLER = "examples/python/handler.py";
  const few = ["--runs", "0", "--exclude", "content,schedule,chunking,failure"];

  test.skipIf(!python)(
    "reports a broken handler, saves its stream, and prints a line that replays it",
    async () => {
      const folder = folderWith({
        "bad.py": readFileSync(HANDLER, "utf8").replace('encoding="utf-8-sig"', 'encoding="utf-8"'),
      });
      const { code, stdout } = await run([
        "fuzz",
        ...few,
        "--save",
        `${folder}/found`,
        "--",
        python,
        `${folder}/bad.py`,
      ]);
      expect([code, readdirSync(`${folder}/found`)]).toEqual([1, ["bom+data-before-event.sse"]]);
      expect(stdout).toMatch(/threw on a good stream: Error: exit 1\n +Traceback[^]*TypeError/);

      const replay = /Replay: deltafold (.*)/.exec(stdout)[1].split(" ");
      expect((await run(replay)).code).toBe(1);
      expect(await run(replay.with(-1, HANDLER))).toMatchObject({
        code: 0,
        stdout: "The handler passed 1 stream.\n",
      });
    },
  );

  test("kills a handler that hangs", async () => {
    const { stdout } = await run([
      "fuzz",
      "--format",
      "json",
      "--timeout",
      "100",
      "--",
      "sleep",
      "600",
    ]);
    expect(JSON.parse(stdout).findings).toMatchObject([{ kind: "hung" }]);
  });

  test.each([
    [["--", "no-such-program"], "cannot run no-such-program: no such file or directory"],
    [["--exclude", "boom", "--", "true"], 'no variation named "boom"'],
    [[], "name the handler's command"],
  ])("%j is wrong usage", async (args, why) => {
    expect(await run(["fuzz", ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(why),
    });
  });

  test("lists the variations", async () => {
    expect((await run(["fuzz", "--list"])).stdout).toContain("framing   bom: A byte order mark");
  });
});

test("serve answers with each file in turn, on loopback, and keeps a broken stream's bytes", async () => {
  const [good, broken] = [
    "examples/captures/tides.sse",
    "conformance/cases/malformed-json-event.sse",
  ];
  const child = spawn(process.execPath, [BIN, "serve", good, good, broken]);
  onTestFinished(() => void child.kill());
  const [, baseURL] = /^Serving 3 replies at (http:\/\/127\.0\.0\.1:\d+)\n$/.exec(
    String(await once(child.stdout, "data")),
  );

  const client = new Anthropic({ apiKey: "none", baseURL });
  const params = { model: "m", max_tokens: 1, messages: [] };
  const whole = await client.messages.create(params);
  expect([whole.id, whole.content]).toEqual([
    "msg_tides",
    (await client.messages.stream(params).finalMessage()).content,
  ]);
  expect(
    await (await client.messages.create({ ...params, stream: true }).asResponse()).text(),
  ).toBe(readFileSync(broken, "utf8"));
});
