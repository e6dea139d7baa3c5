import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN } from "../../../../test/support/command.js";
import { hello, sse, text } from "../../../../test/support/streams.js";

const jsonLines = (...parts) =>
  parts
    .flat()
    .map((event) => `${JSON.stringify(event)}\n`)
    .join("");

/** The built command, reading a pipe that stays open. */
function watching(...args) {
  const child = spawn(process.execPath, [BIN, "check", ...args, "-"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (data) => (output[name] += data));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return {
    async send(input, awaited) {
      child.stdin.write(input);
      await vi.waitFor(() => expect(output.stdout).toMatch(awaited), { timeout: 15_000 });
    },
    end: (input) => (child.stdin.end(input), ended),
    interrupt: () => (child.kill("SIGINT"), ended),
  };
}

test.each([
  ["SSE", sse],
  ["JSON lines", jsonLines],
])("each reply in %s is reported as it ends, and Ctrl-C is no fault", async (_name, write) => {
  const command = watching();
  await command.send(write(hello), /✓ 1\. .*complete/);
  await command.send(write(...Array.from({ length: 11 }, () => hello)), /✓ 12\. /);
  await command.send(write(hello, hello.slice(0, 3)).slice(0, -9), /✓ 13\. /);
  const { code, stdout, stderr } = await command.interrupt();
  expect(stdout).toMatch(
    /- 14\. .*aborted.*\n\n14 exchanges in 1 file: 0 errors, 0 warnings\. Int/,
  );
  expect([code, stderr]).toEqual([130, ""]);
});

test("an error before Ctrl-C still fails, in a JSON report that is whole", async () => {
  const command = watching("--format", "json");
  await command.send(sse(hello, hello.slice(0, 2), text(5, "a")), /"complete".*\n/);
  const { code, stdout } = await command.interrupt();
  expect(JSON.parse(stdout).totals).toMatchObject({
    exchanges: 2,
    interrupted: true,
    rules: [{ rule: "delta-before-block-start" }],
  });
  expect(code).toBe(1);
});

test("what follows a reply that has been reported is still judged, as is a real cut", async () => {
  const command = watching();
  await command.send(sse(hello), /✓ 1\. /);
  const { code, stdout } = await command.end(sse(text(0, "late"), hello.slice(0, 3)));
  expect(stdout).toMatch(/✗ 2\. .*truncated[^]*✗ the file[^]*content-after-message-stop/);
  expect(code).toBe(1);
});
