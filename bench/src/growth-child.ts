/** The time and the live memory of one fold, at one size. */
import { strictEqual } from "node:assert";
import { fold } from "@deltafold/core";
import { GROWING } from "./growth.js";
import { liveBytes, steadyCpuTime } from "./measure.js";
import { streamOf } from "./wire.js";

const [name = "", scale] = process.argv.slice(2);
const bodies = GROWING[name]!(Number(scale));

const cpu = await steadyCpuTime(async () => {
  for (const chunks of bodies) strictEqual((await fold(streamOf(chunks))).status, "complete");
});

// Memory is taken when the most is held: just before each body's last chunk, and with every outcome.
const before = liveBytes();
let most = 0;
const outcomes = [];
for (const chunks of bodies) {
  const measured = function* (): Iterable<Uint8Array> {
    for (const [position, chunk] of chunks.entries()) {
      if (chunks === bodies.at(-1) && position === chunks.length - 1) most = liveBytes();
      yield chunk;
    }
  };
  outcomes.push(await fold(measured()));
}
console.log(
  JSON.stringify({ cpu, memory: Math.max(most, liveBytes()) - before, outcomes: outcomes.length }),
);
