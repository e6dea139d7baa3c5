import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { folderWith, run } from "../../../../../test/support/command.js";
import { chromiumPath, openPage } from "../../../../../test/support/chromium.js";
import { end, says, sse, start } from "../../../../../test/support/streams.js";

async function openReport(args, stdin = "") {
  const folder = folderWith({
    "report.html": (await run(["check", "--format", "html", ...args], { stdin })).stdout,
  });
  return openPage(pathToFileURL(`${folder}/report.html`).href);
}

describe.skipIf(!chromiumPath)("in Chromium", () => {
  test("the page shows faults on the timeline, the message, and differences side by side", async () => {
    const { page, requests, problems } = await openReport(["examples/captures"]);
    const broken = page.locator(".exchange.error", { hasText: "delta-after-block-stop" });
    expect(await broken.locator(".label").allTextContents()).toEqual([
      "message",
      "0 text",
      "1 tool_use get_tides",
      "faults",
    ]);

    const [fault, lateDelta] = await Promise.all(
      [".fault", '[title="event 11: input_json_delta"]'].map((selector) =>
        broken.locator(selector).boundingBox(),
      ),
    );
    expect([fault.x, fault.width]).toEqual([lateDelta.x, lateDelta.width]);

    const message = broken.locator(".message pre").first();
    expect(await message.isVisible()).toBe(false);
    await broken.getByText("Folded message").click();
    expect(JSON.parse(await message.innerText()).content[0].text).toBe("Let me check the tides.");

    const [left, right] = await Promise.all(
      [2, 3].map((column) =>
        page.locator(`.differences td:nth-child(${column})`).first().boundingBox(),
      ),
    );
    expect([left.y, left.x < right.x]).toEqual([right.y, true]);
    expect([requests.length, problems]).toEqual([1, []]);
  });

  test("markup in a capture is shown, and never run or fetched", async () => {
    const hostile = '"></pre><img src=x onerror=alert(1)><script>document.title="run"</script>';
    const { page, requests, problems } = await openReport(
      ["-"],
      sse(start({ id: hostile }), says(0, hostile), { type: hostile }, end()),
    );
    expect(await page.locator("summary").first().innerText()).toContain(hostile);
    expect([
      await page.locator("img, script").count(),
      await page.title(),
      requests.length,
      problems,
    ]).toEqual([0, "deltafold check", 1, []]);
  });

  test("the JUnit report of such a capture is well-formed XML", async () => {
    const { stdout } = await run(["check", "--format", "junit", "-"], {
      stdin: sse(start({ id: "<&\0\ud800]]>" })),
    });
    const { page } = await openPage("about:blank");
    const counts = await page.evaluate(
      (xml) =>
        ["parsererror", "failure"].map(
          (tag) => new DOMParser().parseFromString(xml, "text/xml").querySelectorAll(tag).length,
        ),
      stdout,
    );
    expect(counts).toEqual([0, 1]);
  });
});
