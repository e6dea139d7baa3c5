export { openCapture } from "./open.js";
export type { Capture, CaptureOptions, Excerpt, Exchange, Finding, Reply } from "./exchange.js";
