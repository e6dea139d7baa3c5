/** Small edits of a legal stream, from which the faults are made. */
import type { StreamEvent } from "#core";
import type { Item } from "../bytes/framing.js";
import type { Json } from "../json.js";
import type { Choose } from "../variation.js";

export interface Fault {
  apply(events: StreamEvent[], choose: Choose): Item[];
  /** What the transport does after the last item. By default it closes. */
  transport?: "reset" | "linger";
}

export const start = (index: number, content_block: Json): Json => ({
  type: "content_block_start",
  index,
  content_block,
});
export const delta = (index: number, piece: Json): Json => ({
  type: "content_block_delta",
  index,
  delta: piece,
});
export const stop = (index: number, extra?: Json): Json => ({
  type: "content_block_stop",
  index,
  ...extra,
});
export const words = (index: number, text: unknown = "more"): Json =>
  delta(index, { type: "text_delta", text });
export const fragment = (index: number, partial_json: string): Json =>
  delta(index, { type: "input_json_delta", partial_json });

export const TEXT: Json = { type: "text", text: "" };
export const THINKING: Json = { type: "thinking", thinking: "" };
export const CALL: Json = { type: "tool_use", id: "toolu_last", name: "lookup", input: {} };

export const textBlock = (index: number): Json[] => [start(index, TEXT), words(index), stop(index)];
export const callBlock = (index: number, json: string, call = CALL): Json[] => [
  start(index, call),
  fragment(index, json),
  stop(index),
];

export const frame = (event: Json): string =>
  `event: ${event.type as string}\ndata: ${JSON.stringify(event)}\n\n`;

function blockCount(events: StreamEvent[]): number {
  const counts = events.map((event) =>
    event.type === "message_start"
      ? event.message.content.length
      : Number(event.type === "content_block_start"),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Where the blocks end. */
const endOfBlocks = (events: StreamEvent[]): number =>
  events.findIndex(({ type }) => type === "message_delta" || type === "message_stop");

type More = (index: number) => (Json | string)[];

/** Adds events after the last block. `more` is given the next free index. */
export function afterBlocks(more: More, stopReason?: string): Fault["apply"] {
  return (events) => {
    const at = endOfBlocks(events);
    const ending =
      stopReason === undefined ? events.slice(at) : withReason(events.slice(at), stopReason);
    return [...events.slice(0, at), ...(more(blockCount(events)) as Item[]), ...ending];
  };
}

/** Ends the stream with these events, in place of its ending. */
export function insteadOfEnding(more: More): Fault["apply"] {
  return (events) => [
    ...events.slice(0, endOfBlocks(events)),
    ...(more(blockCount(events)) as Item[]),
  ];
}

export function afterEnd(more: More): Fault["apply"] {
  return (events) => [...events, ...(more(blockCount(events)) as Item[])];
}

function withReason(ending: StreamEvent[], stop_reason: string): StreamEvent[] {
  return ending.map((event) =>
    event.type === "message_delta" && event.delta.stop_reason
      ? ({ ...event, delta: { stop_reason, stop_sequence: null } } as StreamEvent)
      : event,
  );
}
