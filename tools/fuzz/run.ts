/** One run of the fuzzer, in a process of its own. Arguments: its name, and its seconds. */
import { ftruncateSync, mkdirSync, openSync, writeFileSync, writeSync } from "node:fs";
import { mutate, seeded } from "./mutate.js";
import { runs } from "./seeds.js";

const FOLDER = ".cache/fuzz";
const SLOWEST = 2000;

const [name = "", seconds] = process.argv.slice(2);
const { target, seeds } = runs[name]!;
const starts = seeds.map((seed) => Buffer.from(seed));
const random = seeded(Number(process.env.SEED ?? 1));
const faults = new Set<string>();

function keep(input: Buffer, { stack = "" }: Error): void {
  const place = /^\s+at .*\.ts.*/m.exec(stack)?.[0] ?? stack;
  if (faults.has(place)) return;
  const file = `${FOLDER}/${name}-${faults.add(place).size}`;
  writeFileSync(file, input);
  console.log(`${file}: ${stack.slice(0, 700)}\n`);
  process.exitCode = 1;
}

mkdirSync(FOLDER, { recursive: true });
const latest = openSync(`${FOLDER}/${name}-latest`, "w");
let count = 0;
for (const end = performance.now() + 1000 * Number(seconds); performance.now() < end; count++) {
  const input = mutate(starts, random);
  ftruncateSync(latest, writeSync(latest, input, 0, input.length, 0));
  const began = performance.now();
  try {
    await target(input);
    if (performance.now() - began > SLOWEST) throw new Error("It took too long.");
  } catch (error) {
    keep(input, error as Error);
  }
}
console.log(`${name}: ${count} inputs, ${faults.size} kinds of failure`);
