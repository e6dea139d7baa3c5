/** Times one contender on one workload, and counts the streams that it gets wrong. */
import { isDeepStrictEqual } from "node:util";
import { contenders, essence } from "./contenders.js";
import { peakMegabytes, steadyCpuTime } from "./measure.js";
import { streamOf } from "./wire.js";
import { workloads } from "./workloads.js";

const [workload = "", name = ""] = process.argv.slice(2);
const samples = workloads[workload]!(1);
const contender = await contenders[name]!();
const run = (chunks: Uint8Array[]): Promise<unknown> =>
  contender.run(new Response(streamOf(chunks)));

let wrong = 0;
for (const sample of samples) {
  const result = await run(sample.chunks);
  const expected = contender.expected?.(sample) ?? essence(sample.content);
  if (!isDeepStrictEqual(contender.said?.(result) ?? essence(result), expected)) wrong++;
}

const cpu = await steadyCpuTime(async () => {
  for (const { chunks } of samples) await run(chunks);
});
console.log(JSON.stringify({ cpu, peak: peakMegabytes(), wrong }));
