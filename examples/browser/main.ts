/** Shows the page with a made-up reply. Run: pnpm tsx examples/browser/main.ts */
import { encode } from "deltafold";
import { reply, serve } from "deltafold/testkit";
import { createPageServer } from "./server.js";

const message = reply("Let me look up the tides.", {
  call: "get_tides",
  input: { port: "Falmouth", days: 14 },
});
const upstream = await serve({ chunks: encode(message, { deltaLength: 3 }), delay: 100 });
createPageServer(upstream.url).listen(8080, "127.0.0.1", () =>
  console.log("Open http://127.0.0.1:8080"),
);
