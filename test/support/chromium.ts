import { onTestFinished } from "vitest";
import { launchChromium } from "../../tools/chromium.js";

export { chromiumPath } from "../../tools/chromium.js";

/** Opens a page for one test, and records what it fetches and what goes wrong in it. */
export async function openPage(url) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const [requests, problems] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (entry) => entry.type() === "error" && problems.push(entry.text()));
  await page.goto(url);
  return { page, requests, problems };
}
