/** Calls that the server runs itself, and whose effects a second attempt would repeat. */
import { isCall } from "../support/is-call.js";
import type { ContentBlock } from "../generated/types.js";

const READS_ONLY = /^(web_search|web_fetch|advisor|tool_search_tool_\w+)$/;

export const isServerResult = (block: ContentBlock): boolean => "tool_use_id" in block;

export const isServerCall = (block: ContentBlock): boolean =>
  isCall(block) && block.type !== "tool_use";

export function unansweredServerCalls(content: ContentBlock[]): ContentBlock[] {
  const answered = new Set(content.map((block) => "tool_use_id" in block && block.tool_use_id));
  return content.filter((block) => isServerCall(block) && "id" in block && !answered.has(block.id));
}

export const mayHaveEffects = (call: ContentBlock): boolean =>
  call.type !== "server_tool_use" || !READS_ONLY.test(call.name);
