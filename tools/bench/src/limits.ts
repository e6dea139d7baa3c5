/** Hostile inputs under a small heap. Each must be refused, and soon. */
import { match, strictEqual } from "node:assert";
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SMALL_HEAP, inScratchFolder, runCommand } from "./command.js";
import { inChild, printTable } from "./measure.js";
import { blockDelta, blockStart, blockStop, messageStart } from "./wire.js";

const DEEP = "[".repeat(200_000) + "]".repeat(200_000);
const TEXT = blockStart(0, { type: "text", text: "" });

function* endless(opening: string, piece: string): Iterable<Uint8Array | string> {
  const chunk = new TextEncoder().encode(piece.repeat(Math.ceil(65_536 / piece.length)));
  yield messageStart() + opening;
  for (;;) yield chunk;
}

export const HOSTILE: Record<string, () => Iterable<Uint8Array | string>> = {
  "An endless line": () => endless("data: ", "a"),
  "An endless event": () => endless("", "data: abcdefghij\n"),
  "Endless text, 20 characters a delta": () =>
    endless(TEXT, blockDelta(0, { type: "text_delta", text: "a".repeat(20) })),
  "Endless Chinese text, 1,000 a delta": () =>
    endless(TEXT, blockDelta(0, { type: "text_delta", text: "潮".repeat(1000) })),
  *"Endless blocks"() {
    yield messageStart();
    for (let index = 0; ; index++) yield blockStart(index, { type: "text", text: "" });
  },
  "Tool input 200,000 deep": () => [
    messageStart(),
    blockStart(0, { type: "tool_use", id: "a", name: "b", input: {} }),
    blockDelta(0, { type: "input_json_delta", partial_json: `{"a":${DEEP}}` }),
    blockStop(0),
  ],
  "An event 200,000 deep": () => [
    messageStart(),
    `event: ping\ndata: {"type":"ping","a":${DEEP}}\n\n`,
  ],
};

const bomb = (opening: string, piece: string): Buffer =>
  Buffer.concat([
    gzipSync(opening),
    ...Array.from<Buffer>({ length: 4096 }).fill(
      gzipSync(Buffer.alloc(piece.length * Math.ceil(2 ** 20 / piece.length), piece)),
    ),
  ]);

const aliases = Array.from(
  { length: 12 },
  (_, n) => `a${n + 1}: &a${n + 1} [${Array.from({ length: 9 }, () => `*a${n}`).join()}]\n`,
);

export function limits(): void {
  const rows = Object.keys(HOSTILE).map((name) => {
    const { status, rule, seconds, peak } = inChild<{
      status: string;
      rule: string;
      seconds: number;
      peak: number;
    }>("limits-child.js", [name], SMALL_HEAP);
    strictEqual(status, "invalid");
    return [name, rule, seconds.toFixed(1), peak.toFixed(0)];
  });
  const files = {
    "4 GiB of zeros, gzipped": bomb("", "\0"),
    "4 GiB of pings, gzipped": bomb(messageStart(), 'event: ping\ndata: {"type":"ping"}\n\n'),
    "4 GiB of blank lines, gzipped": bomb(messageStart(), "\n"),
    "YAML aliases, 12 levels of 9": `a0: &a0 [x]\n${aliases.join("")}interactions: *a12\n`,
    "YAML aliases, 900 of a 1 MB string": `interactions:\n- &a ${"x".repeat(1e6)}\n${"- *a\n".repeat(900)}`,
    "YAML 200,000 deep": `interactions: ${DEEP}\n`,
  };
  inScratchFolder((folder) => {
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(`${folder}/bomb`, content);
      const { status, stdout, seconds, peak } = runCommand(["check", `${folder}/bomb`], SMALL_HEAP);
      match(`${status} ${stdout}`, /^1 [^]*error limit-/);
      rows.push([name, /limit-[\w-]+/.exec(stdout)![0], seconds.toFixed(1), peak.toFixed(0)]);
    }
  });
  printTable(["Under a 768 MB heap", "Refused by", "Seconds", "Peak MB"], rows);
}
