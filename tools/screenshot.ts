/** Takes the picture of the HTML report that the README shows. */
import { spawnSync } from "node:child_process";
import { launchChromium } from "./chromium.js";

const captures = ["examples/captures"];
const { stdout } = spawnSync(
  process.execPath,
  ["packages/cli/dist/bin.js", "check", "--format", "html", ...captures],
  { encoding: "utf8" },
);

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1320, height: 900 } });
await page.setContent(stdout);
await page.getByRole("tab", { name: "Timeline" }).click();
await page.screenshot({ path: "docs/report.png", fullPage: true });
await browser.close();
