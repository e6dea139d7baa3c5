/** Runs the suite in every runtime, with code generation from strings forbidden. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { launchChromium } from "../chromium.js";
import type { Case, Verdict } from "./suite.js";

const FOLDER = ".cache/runtimes";
const NO_CODE_GENERATION = "--disallow-code-generation-from-strings";
const REPORT = "console.log('VERDICT', JSON.stringify(await runSuite(cases)))";

const cases = readdirSync("conformance/cases")
  .filter((file) => file.endsWith(".sse"))
  .map((file): Case => ({
    name: file.replace(".sse", ""),
    bytes: [...readFileSync(`conformance/cases/${file}`)],
    expected: JSON.parse(
      readFileSync(`conformance/cases/${file.replace(".sse", ".expect.json")}`, "utf8"),
    ) as Case["expected"],
  }));

function bundle(name: string, code: string): string {
  const contents = `import { runSuite } from "./suite.js"; const cases = ${JSON.stringify(cases)}; ${code}`;
  buildSync({
    stdin: { contents, resolveDir: "tools/runtimes" },
    outfile: `${FOLDER}/${name}`,
    bundle: true,
    format: "esm",
  });
  return `${FOLDER}/${name}`;
}

function output(program: string, ...args: string[]): string {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  return execFileSync(program, args, { encoding: "utf8", env, stdio: "pipe", timeout: 120_000 });
}

function node(major: number): string {
  const path = process.env[`NODE_${major}`] ?? process.execPath;
  if (!output(path, "--version").startsWith(`v${major}.`))
    throw new Error(`Set NODE_${major} to the path of a Node ${major}.`);
  return output(path, NO_CODE_GENERATION, script);
}

function workerd(): string {
  bundle("worker.js", `export default { async test() { ${REPORT} } };`);
  const worker =
    '(modules = [(name = "worker", esModule = embed "worker.js")], compatibilityDate = "2026-01-01")';
  const config = `using Workerd = import "/workerd/workerd.capnp";\nconst config :Workerd.Config = (services = [(name = "main", worker = ${worker})]);`;
  writeFileSync(`${FOLDER}/config.capnp`, config);
  return output(installed("workerd"), "test", `${FOLDER}/config.capnp`);
}

async function chromium(): Promise<string> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const verdict = page.waitForEvent("console", {
      predicate: (entry) => entry.text().startsWith("VERDICT"),
      timeout: 120_000,
    });
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">`;
    await page.setContent(
      `${policy}<script type="module">${readFileSync(script, "utf8")}</script>`,
    );
    return (await verdict).text();
  } finally {
    await browser.close();
  }
}

const installed = (name: string): string => `tools/runtimes/node_modules/.bin/${name}`;

mkdirSync(FOLDER, { recursive: true });
const script = bundle("suite.mjs", REPORT);

const runtimes: Record<string, () => Promise<string> | string> = {
  "Node 20": () => node(20),
  "Node 24": () => node(24),
  Bun: () => output(installed("bun"), NO_CODE_GENERATION, script),
  Deno: () =>
    output(installed("deno"), "run", `--v8-flags=${NO_CODE_GENERATION}`, "--no-config", script),
  workerd,
  Chromium: chromium,
};

for (const [name, run] of Object.entries(runtimes)) {
  const { passed, failures, canEvaluate } = JSON.parse(
    /VERDICT (\{.*\})/.exec(await run())![1]!,
  ) as Verdict;
  console.log(
    `${name}: ${passed} of ${passed + failures.length} checks hold; code generation is ${canEvaluate ? "allowed" : "forbidden"}`,
  );
  for (const failure of failures) console.log(`  ✗ ${failure}`);
  if (failures.length > 0 || canEvaluate) process.exitCode = 1;
}
