import type { ContentBlock, Message } from "#core";

/** Text, thinking, a tool call, or any block in full. */
export type ReplyPart =
  | string
  | { thinking: string }
  | { call: string; input?: Record<string, unknown>; id?: string }
  | ContentBlock;

/** Keeps ids unique across the turns of a conversation. */
let replies = 0;

/** A whole message made of these parts. Its stop reason is `tool_use` if it has a call. */
export function reply(...parts: ReplyPart[]): Message {
  const number = ++replies;
  const content = parts.map((part, position): ContentBlock => {
    if (typeof part === "string") return { type: "text", text: part };
    if ("type" in part) return part;
    if ("thinking" in part)
      return {
        type: "thinking",
        thinking: part.thinking,
        signature: btoa(`fake ${number}.${position}`),
      };
    return {
      type: "tool_use",
      id: part.id ?? `toolu_fake_${number}_${position}`,
      name: part.call,
      input: part.input ?? {},
    };
  });
  return {
    id: `msg_fake_${number}`,
    type: "message",
    role: "assistant",
    model: "claude-fake",
    content,
    stop_reason: content.some(({ type }) => type === "tool_use") ? "tool_use" : "end_turn",
    stop_sequence: null,
    usage: { input_tokens: 10, output_tokens: 20 },
  };
}
