export { openCapture } from "./open.js";
export { compareReplies } from "./rules/compare-replies.js";
export type {
  Capture,
  CaptureOptions,
  Excerpt,
  Exchange,
  Finding,
  RecordedResponse,
  Reply,
} from "./exchange.js";
