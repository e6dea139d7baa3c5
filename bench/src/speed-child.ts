/** Times one contender on one workload, after checking its result. */
import { deepStrictEqual } from "node:assert";
import { contenders } from "./contenders.js";
import { peakMegabytes, steadyCpuTime } from "./measure.js";
import { streamOf } from "./wire.js";
import { workloads } from "./workloads.js";

const [workload = "", name = ""] = process.argv.slice(2);
const samples = workloads[workload]!();
const contender = await contenders[name]!();
const run = (chunks: Uint8Array[]): Promise<unknown> => contender(new Response(streamOf(chunks)));

for (const { chunks, content } of samples)
  deepStrictEqual(JSON.parse(JSON.stringify(await run(chunks))), content);

const cpu = await steadyCpuTime(async () => {
  for (const { chunks } of samples) await run(chunks);
});
console.log(JSON.stringify({ cpu, peak: peakMegabytes() }));
