import { encode, type Delta, type Message, type StreamEvent } from "#core";
import type { Json } from "../json.js";

export interface BlockScript {
  start: Json;
  deltas: Delta[];
  /** The block in the final message. */
  whole: Json;
}

/** A stream before it is put in order: what starts it, each block, and what ends it. */
export interface Script {
  message: Message;
  start: Json & { content: unknown[]; usage: Json };
  /** The blocks that the start does not hold. */
  blocks: BlockScript[];
  /** The `message_delta` events. */
  endings: (Json & { delta: Json; usage: Json })[];
}

const PAYLOAD_KEYS: Record<string, string> = {
  text_delta: "text",
  thinking_delta: "thinking",
  input_json_delta: "partial_json",
};

/** The text that a delta appends, if it is of a kind that does. */
export function payloadOf(delta: Delta): string | undefined {
  const key = PAYLOAD_KEYS[delta.type];
  return key && ((delta as Json)[key] as string);
}

export const withPayload = (delta: Delta, payload: string): Delta => ({
  ...delta,
  [PAYLOAD_KEYS[delta.type]!]: payload,
});

/** The plainest script: one delta for each text, and none that is empty. */
export function scriptOf(message: Message): Script {
  const events = [...encode(message, { deltaLength: Infinity })];
  const blocks: BlockScript[] = [];
  for (const event of events) {
    if (event.type === "content_block_start") {
      const whole = message.content[event.index];
      if (!whole)
        throw new TypeError("A message with incomplete_content has no schedule. Use encode().");
      blocks.push({ start: event.content_block, deltas: [], whole: structuredClone(whole) });
    } else if (event.type === "content_block_delta" && payloadOf(event.delta) !== "") {
      blocks.at(-1)!.deltas.push(event.delta);
    }
  }
  const start = (events[0] as Json).message as Script["start"];
  return {
    message,
    start,
    blocks,
    endings: [events.at(-2) as unknown as Script["endings"][number]],
  };
}

/** The events of each block, in order. */
export function blockEvents({ start, blocks }: Script): StreamEvent[][] {
  return blocks.map((block, position) => {
    const index = start.content.length + position;
    return [
      { type: "content_block_start", index, content_block: block.start },
      ...block.deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ] as StreamEvent[];
  });
}
