// Usage: node llms.mjs PORT UPSTREAM_ENDPOINT TRANSFORMER...
import { createRequire } from "node:module";

const { default: Server } = createRequire(import.meta.url)("@musistudio/llms");
const [PORT, api_base_url, ...use] = process.argv.slice(2);
const provider = {
  name: "up",
  api_base_url,
  api_key: "made-up",
  models: ["m"],
  transformer: { use },
};
await new Server({ initialConfig: { HOST: "127.0.0.1", PORT, providers: [provider] } }).start();
