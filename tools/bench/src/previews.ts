/** The cost of reading a tool's input after every fragment. */
import { deepStrictEqual } from "node:assert";
import { follow } from "@deltafold/core";
import { cpuTime, printTable, steadyCpuTime } from "./measure.js";
import { sdkStream } from "./sdk.js";
import { inChunksOf, prose, streamOf, toolReply } from "./wire.js";
import { CHUNK } from "./workloads.js";

async function ours(response: Response): Promise<unknown> {
  let shown;
  for await (const { partialInput } of follow(response)) shown = partialInput ?? shown;
  return shown;
}

async function theirs(response: Response): Promise<unknown> {
  let shown;
  await sdkStream(response)
    .on("inputJson", (_fragment, snapshot) => (shown = snapshot))
    .done();
  return shown;
}

const INPUTS: Record<string, (bytes: number) => unknown> = {
  "One string": (bytes) => ({ content: prose(bytes * 0.88) }),
  "A list of small objects": (bytes) => ({
    rows: Array.from({ length: bytes / 40 }, (_, id) => ({ id, port: "Falmouth", m: 4.5 })),
  }),
};

export async function previews(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, make] of Object.entries(INPUTS)) {
    const work = (read: typeof ours, bytes: number): (() => Promise<void>) => {
      const input = make(bytes);
      const chunks = inChunksOf(CHUNK, toolReply(input).frames.join(""));
      return async () => deepStrictEqual(await read(new Response(streamOf(chunks))), input);
    };
    const [small, large] = [
      await steadyCpuTime(work(ours, 1e5)),
      await steadyCpuTime(work(ours, 1e6)),
    ];
    // The SDK's time is quadratic, and 1 MB of the list would take it most of an hour.
    const sdkBytes = name === "One string" ? 1e6 : 1e5;
    const sdk = await cpuTime(work(theirs, sdkBytes));
    const lead = `${(sdk / (sdkBytes === 1e6 ? large : small)).toFixed(0)} at ${sdkBytes === 1e6 ? "1 MB" : "100 KB"}`;
    rows.push([
      name,
      `${small.toFixed(0)} ms`,
      `${large.toFixed(0)} ms`,
      (large / small).toFixed(1),
      lead,
    ]);
  }
  printTable(["Input", "100 KB", "1 MB", "Growth", "Times as fast as the SDK"], rows);
}
