export { openCapture } from "./open.js";
export type { Capture, Excerpt, Exchange, Finding, Reply } from "./exchange.js";
