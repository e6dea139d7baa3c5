import { fold } from "@deltafold/core";
import { HOSTILE } from "./limits.js";
import { peakMegabytes } from "./measure.js";

const began = performance.now();
const { status, diagnostics } = await fold(HOSTILE[process.argv[2]!]!());
console.log(
  JSON.stringify({
    status,
    rule: diagnostics.at(-1)?.rule,
    seconds: (performance.now() - began) / 1000,
    peak: peakMegabytes(),
  }),
);
