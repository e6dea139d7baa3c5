/** How the model is told that a call of its own was not run. */
import type { UnfinishedCall } from "../fold/outcome.js";
import type { JsonObject } from "../support/values.js";
import type { ToolCall } from "./calls.js";

const RAW_INPUT_QUOTED = 2000;

/** Stored requests are recognised by these words, so a change must go on accepting them. */
const NOT_JSON = "The input of this call was not one valid JSON object, so the tool was not run.";
const CUT_OFF = "The input of this call was cut off, so the tool was not run.";

/** An error result needs its call in the turn, and a call needs an object. This one is never run. */
export function standIn({ id, name, raw }: UnfinishedCall): ToolCall {
  const start = raw.slice(0, RAW_INPUT_QUOTED).replace(/\p{Cs}/gu, "\uFFFD");
  return { type: "tool_use", id, name, input: { INVALID_JSON: start } };
}

export function invalidCallResult({ id, why }: UnfinishedCall): JsonObject {
  const content = why === "invalid" ? NOT_JSON : CUT_OFF;
  return { type: "tool_result", tool_use_id: id, is_error: true, content };
}

export const isInvalidCallResult = ({ content }: JsonObject): boolean =>
  content === NOT_JSON || content === CUT_OFF;
