import { once } from "node:events";
import { encode } from "deltafold";
import { reply, serve } from "deltafold/testkit";
import { expect, onTestFinished, test } from "vitest";
import { chromiumPath, openPage } from "../../test/support/chromium.js";
import { createPageServer } from "./server.js";

const chunks = [
  ...encode(reply("<b>Hi</b>", { call: "tides", input: { port: "Falmouth" } }), {
    deltaLength: 12,
  }),
];

async function pageFor(delivery) {
  const upstream = await serve({ chunks, ...delivery });
  const server = createPageServer(upstream.url).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await upstream.close();
  });
  const { page } = await openPage(`http://127.0.0.1:${server.address().port}/`);
  const expectShown = (input, state, status) =>
    expect
      .poll(() => page.locator("#text, #calls pre, #calls figcaption, #status").allTextContents(), {
        timeout: 20_000,
      })
      .toEqual(["<b>Hi</b>", `tides: ${state}`, input, status]);
  return { upstream, expectShown };
}

test.skipIf(!chromiumPath)("the page shows a whole reply", async () => {
  const { expectShown } = await pageFor({});
  await expectShown('{"port":"Falmouth"}', "whole", "The reply is complete.");
});

test.skipIf(!chromiumPath)("it shows a reply live, and keeps it when it breaks off", async () => {
  const { upstream, expectShown } = await pageFor({ after: 7, stall: true });
  await expectShown('{"port":"Fal"}', "still arriving", "Streaming…");
  // Not before, since `fetch` drops what is still unread when its connection breaks.
  await upstream.close();
  await expectShown(
    '{"port":"Fal',
    "cut off, and must not be run",
    expect.stringMatching(
      /^The reply broke at event \d+, after [\d.]+ s\. The server sent api_error: ./,
    ),
  );
});
