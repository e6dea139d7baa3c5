/**
 * Fuzzes each parser by mutating valid inputs. Usage: pnpm fuzz [SECONDS_EACH] [NAME...]
 * Each input that fails in a new way is left in .cache/fuzz. SEED chooses another run.
 */
import { spawnSync } from "node:child_process";
import { runs } from "./seeds.js";

const [seconds = "200", ...asked] = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : Object.keys(runs)) {
  const timeout = 1000 * (Number(seconds) + 30);
  const { status, signal } = spawnSync(
    process.execPath,
    [...process.execArgv, "tools/fuzz/run.ts", name, seconds],
    { stdio: "inherit", timeout },
  );
  if (signal) console.log(`${name} hung or crashed on .cache/fuzz/${name}-latest`);
  if (status !== 0) process.exitCode = 1;
}
