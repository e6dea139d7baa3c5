/** Prints what the fuzzer finds in two SDKs. Run: pnpm tsx examples/fuzz-sdks/main.ts */
import { formatFindings, fuzz } from "deltafold/testkit";
import { aiSdk, aiSdkOptions, officialSdk } from "./handlers.js";

console.log("# The official SDK\n");
console.log(formatFindings((await fuzz(officialSdk)).findings));
console.log("\n# The AI SDK\n");
console.log(formatFindings((await fuzz(aiSdk, aiSdkOptions)).findings));
