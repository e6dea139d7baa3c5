/** Usage: tsx examples/gateway/main.ts UPSTREAM_URL [PORT] */
import { serve } from "@hono/node-server";
import { gateway } from "./gateway.js";

const [upstream, port = "8080"] = process.argv.slice(2);
if (!upstream) throw new Error("Give the upstream's base URL, such as http://127.0.0.1:8000/v1.");
serve({
  fetch: (request) => gateway(request, upstream),
  hostname: "127.0.0.1",
  port: Number(port),
});
