/** The time and the live memory of one fold, at one size. */
import { strictEqual } from "node:assert";
import { setImmediate } from "node:timers/promises";
import { fold } from "@deltafold/core";
import { GROWING } from "./growth.js";
import { liveBytes, median, steadyCpuTime } from "./measure.js";
import { streamOf } from "./wire.js";

const [name = "", scale] = process.argv.slice(2);
const bodies = GROWING[name]!(Number(scale));

const cpu = await steadyCpuTime(async () => {
  for (const chunks of bodies) strictEqual((await fold(streamOf(chunks))).status, "complete");
});

/** Memory is taken when the most is held: just before the last chunk, or with every outcome. */
async function mostHeld(): Promise<number> {
  // Earlier folds are let go only once the event loop has turned.
  await setImmediate();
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
  most = Math.max(most, liveBytes());
  strictEqual(outcomes.length, bodies.length);
  return most - before;
}

// The engine's own memory comes and goes by about as much as a small fold holds.
const held: number[] = [];
while (held.length < 5) held.push(await mostHeld());
console.log(JSON.stringify({ cpu, memory: median(held) }));
