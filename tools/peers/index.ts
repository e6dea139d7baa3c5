import { claudeCode } from "./claude-code.js";
import type { Client } from "./client.js";
import { aiSdk, langChain, pythonSdk, typescriptSdk } from "./libraries.js";

export const clients: Client[] = [typescriptSdk, pythonSdk, claudeCode, aiSdk, langChain];

export { play } from "./play.js";
export { contentOf } from "./reading.js";
