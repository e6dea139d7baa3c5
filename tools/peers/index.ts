import { claudeCode } from "./claude-code.js";
import type { Client } from "./client.js";
import { aiSdk, langChain, pythonSdk, typescriptSdk } from "./libraries.js";

export const clients: Client[] = [typescriptSdk, pythonSdk, claudeCode, aiSdk, langChain];

export { play, type Reply, type Result } from "./play.js";
export { contentOf, type Meaning, type Verdict } from "./reading.js";
