import { once } from "node:events";
import { encode } from "@deltafold/core";
import { reply, serve } from "@deltafold/testkit";
import { expect, onTestFinished, test } from "vitest";
import { chromiumPath, openPage } from "../../test/support/chromium.js";
import { createPageServer } from "./server.js";

const chunks = [
  ...encode(reply("<b>Hi</b>", { call: "tides", input: { port: "Falmouth" } }), {
    deltaLength: 12,
  }),
];

test.skipIf(!chromiumPath).each([
  [{ after: 7, stall: true }, "streaming", '{"port":"Fal"}'],
  [{ after: 7, drop: true, delay: 20 }, "truncated", '{"port":"Fal"}'],
  [{}, "complete", '{"port":"Falmouth"}'],
])("the page shows a reply live: %j", async (delivery, status, input) => {
  const upstream = await serve({ chunks, ...delivery });
  const server = createPageServer(upstream.url).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await upstream.close();
  });
  const { page } = await openPage(`http://127.0.0.1:${server.address().port}/`);
  await expect
    .poll(() => page.locator("#text, #input, #status").allTextContents(), { timeout: 20_000 })
    .toEqual(["<b>Hi</b>", input, status]);
});
