/** Makes a coherent message of loose parts: ids are unique, results follow calls, the stop fits. */
import type { Message } from "#core";
import { isCall } from "#core/inspect";
import { exampleFields } from "./from-shape.js";
import type { Json } from "../json.js";
import { withUsualInput } from "./usual-values.js";
import { blockShape } from "./wire-shapes.js";

export interface Parts {
  blocks: Json[];
  /** Used where it fits the content. */
  stopReason?: string | undefined;
  stopDetails?: Json | undefined;
  /** Further fields of the message. */
  fields?: Json | undefined;
  /** Leave results without the calls that they answer, as when those were in the turn before. */
  orphans?: boolean | undefined;
}

/** Reasons after which a last call could not be trusted. */
const CUT_SHORT = [
  "max_tokens",
  "refusal",
  "model_context_window_exceeded",
  "server_timeout",
  "schema_enforcement_failed",
];

export const textBlock = (text = "Hello"): Json => ({ type: "text", text });

export const isAllCalls = ({ content }: Message): boolean =>
  content.length > 0 && content.every(({ type }) => type === "tool_use");

export function exampleBlock(tag: string): Json {
  return {
    type: tag,
    ...exampleFields(blockShape.variants.find((variant) => variant.tag === tag)!.fields),
  };
}

/** The tag of the call that a result block answers. */
export const callTagFor = (resultTag: string): string =>
  resultTag.startsWith("mcp_") ? "mcp_tool_use" : "server_tool_use";

function callFor({ type }: Json): Json {
  const call = exampleBlock(callTagFor(type as string));
  const tool = (type as string).replace("_tool_result", "");
  return call.type === "mcp_tool_use"
    ? call
    : { ...call, name: tool === "tool_search" ? "tool_search_tool_regex" : tool };
}

function withIds({ blocks, orphans }: Parts): Json[] {
  return blocks.flatMap((block, position) => {
    const id = `${block.type === "tool_use" ? "toolu" : "srvtoolu"}_${position}`;
    if (isCall(block)) return [{ ...withUsualInput(block), id }];
    if (block.type === "thinking") return [{ ...block, signature: `c2lnbmF0dXJl${position}==` }];
    if (!("tool_use_id" in block)) return [block];
    return [
      ...(orphans ? [] : [{ ...withUsualInput(callFor(block)), id }]),
      { ...block, tool_use_id: id },
    ];
  });
}

function fittingReason(content: Json[], wanted = "end_turn"): string {
  const hasCall = content.some((block) => block.type === "tool_use");
  const last = content.at(-1);
  const otherwise = hasCall ? "tool_use" : "end_turn";
  if (CUT_SHORT.includes(wanted))
    return (last ? isCall(last) : wanted !== "refusal") ? otherwise : wanted;
  if (hasCall || wanted === "tool_use") return otherwise;
  if (wanted === "pause_turn") return last?.type === "server_tool_use" ? wanted : otherwise;
  return wanted === "compaction" && last?.type !== "compaction" ? otherwise : wanted;
}

export function compose(parts: Parts): Message {
  const content = withIds(parts);
  const stop_reason = fittingReason(content, parts.stopReason);
  const fallback = content.findLast((block) => block.type === "fallback");
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: (fallback?.to as Json | undefined)?.model ?? "claude",
    content,
    stop_reason,
    stop_sequence: stop_reason === "stop_sequence" ? "END" : null,
    ...(parts.stopDetails?.type === stop_reason && { stop_details: parts.stopDetails }),
    usage: { input_tokens: 12, output_tokens: 34 },
    ...parts.fields,
  } as unknown as Message;
}
