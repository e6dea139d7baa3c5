import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { fold } from "#core";
import { BIN, folderWith, run } from "../../../../test/support/command.js";
import { calls, end, sse, start } from "../../../../test/support/streams.js";
import { tokenOf } from "../../../testkit/src/fuzz/replay.js";

const FEW = ["--runs", "0", "--exclude", "content,schedule,chunking,framing,failure"];
const fuzz = (script, ...options) => run(["fuzz", ...FEW, ...options, "--", "sh", "-c", script]);

const idsIn = (file) => readFileSync(file, "utf8").split("\n").filter(Boolean);
async function expectAllEnded(file) {
  expect(idsIn(file)).not.toEqual([]);
  const states = () =>
    spawnSync("ps", ["-o", "stat=", "-p", idsIn(file).join()], { encoding: "utf8" }).stdout;
  await vi.waitFor(() => expect(states()).not.toMatch(/^\s*[^Z\s]/m));
}

test.each([
  ["hangs", "wait", "hung"],
  ["exits", "exit 3", "threw"],
])(
  "what a handler started is ended when it %s",
  async (_how, last, kind) => {
    const file = `${folderWith({ ids: "" })}/ids`;
    const { stdout } = await fuzz(
      `sleep 60 & echo $! >> ${file}; ${last}`,
      "--timeout",
      "500",
      "--format",
      "json",
    );
    expect(JSON.parse(stdout).findings).toMatchObject([{ kind }]);
    await expectAllEnded(file);
  },
  30_000,
);

test.each(["SIGINT", "SIGTERM"] as const)(
  "%s ends the handler too",
  async (signal) => {
    const file = `${folderWith({ ids: "" })}/ids`;
    const script = `sleep 60 & echo $! >> ${file}; wait`;
    const child = spawn(process.execPath, [
      BIN,
      "fuzz",
      "--timeout",
      "20000",
      "--",
      "sh",
      "-c",
      script,
    ]);
    await vi.waitFor(() => expect(idsIn(file)).not.toEqual([]), 20_000);
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    await expectAllEnded(file);
  },
  30_000,
);

test.each([
  ["9007199254740993", 0],
  ['"9007199254740993"', 0],
  ["9007199254740992", 1],
])("a large integer printed as %s gives exit code %d", async (printed, code) => {
  const body = Buffer.from(sse(start(), calls(0, '{"n":9007199254740993}'), end("tool_use")));
  const { message: right } = await fold(body);
  const json = JSON.stringify(right).replace('"9007199254740993"', printed);
  const token = tokenOf({ body, cuts: [] });
  expect((await run(["fuzz", "--replay", token, "--", "echo", json])).code).toBe(code);
});

test("endless output is cut off", async () => {
  expect((await fuzz("yes", "--timeout", "20000")).stdout).toContain(
    "more output than the limit of 16 MiB",
  );
}, 30_000);

test("a crash is shown by its start and its end, with nothing that a terminal obeys", async () => {
  const { stdout } = await fuzz(
    String.raw`{ printf '\033[31mThe cause\b\n'; seq 5000; } >&2; exit 3`,
  );
  expect(stdout).toMatch(/exit 3\n +The cause<U\+0008>\n +1\n[^]*…[^]*\n +5000\n/);
  expect(stdout).not.toContain("\x1b");
  expect(stdout.length).toBeLessThan(4000);
}, 30_000);
