/** Renews docs/findings.md. Run it with `pnpm findings`, which puts it in the sandbox. */
import { writeFileSync } from "node:fs";
import { examples, fuzzClient, type FuzzedClient } from "./clients.js";
import { pageOf } from "./page.js";

const clients: FuzzedClient[] = [];
for (const example of examples) {
  const fuzzed = await fuzzClient(example);
  console.log(`${example.title}: ${fuzzed.findings.length} confirmed`);
  clients.push(fuzzed);
}
writeFileSync("docs/findings.md", pageOf(clients));
