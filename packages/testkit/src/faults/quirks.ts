/** What gateways, other servers and later APIs do. A handler must still return the message. */
import type { StreamEvent } from "#core";
import { inLayer } from "../variation.js";
import {
  CALL,
  TEXT,
  THINKING,
  afterBlocks,
  afterEnd,
  callBlock,
  delta,
  fragment,
  frame,
  start,
  stop,
  textBlock,
  words,
  type Fault,
} from "./edit.js";

const signature = (index: number, value: string): Record<string, unknown> =>
  delta(index, { type: "signature_delta", signature: value });
const FALLBACK = { type: "fallback", from: { model: "claude" }, to: { model: "other" } };

export const quirks = inLayer<Fault>("quirk", [
  {
    name: "done-sentinel",
    rule: "done-sentinel",
    description: "[DONE] after message_stop",
    apply: afterEnd(() => ["data: [DONE]\n\n"]),
  },
  {
    name: "no-event-names",
    rule: "missing-event-name",
    description: "No event lines",
    apply: (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`),
  },
  {
    name: "no-final-blank-line",
    rule: "missing-final-blank-line",
    description: "No blank line after message_stop",
    apply: (events) => [...events.slice(0, -1), frame({ type: "message_stop" }).trimEnd()],
  },
  {
    name: "ping-after-stop",
    rule: "event-after-message-stop",
    description: "A ping after message_stop",
    apply: afterEnd(() => [{ type: "ping" }]),
  },
  {
    name: "repeated-stop",
    rule: "message-stop-repeated",
    description: "message_stop twice",
    apply: afterEnd(() => [{ type: "message_stop" }]),
  },
  {
    name: "repeated-start",
    rule: "message-start-repeated",
    description: "The same message_start twice",
    apply: (events) =>
      events.flatMap((event): StreamEvent[] =>
        event.type === "message_start" ? [event, event] : [event],
      ),
  },
  {
    name: "lingering-connection",
    description: "A connection that stays open after message_stop",
    evidence: "legal",
    transport: "linger",
    apply: (events) => events,
  },
  {
    name: "reset-after-stop",
    description: "A body that fails after message_stop",
    evidence: "legal",
    transport: "reset",
    apply: (events) => events,
  },
  {
    name: "no-usage",
    rule: "usage-missing",
    description: "A message_delta with no usage",
    evidence: "documented",
    apply: (events) =>
      events.map((event) =>
        event.type === "message_delta" ? { type: event.type, delta: event.delta } : event,
      ),
  },
  {
    name: "unsigned-thinking",
    rule: "thinking-unsigned",
    description: "Thinking with no signature",
    apply: afterBlocks((index) => [start(index, THINKING), stop(index), ...textBlock(index + 1)]),
  },
  {
    name: "second-signature",
    rule: "signature-repeated",
    description: "A second signature, which replaces the first",
    apply: afterBlocks((index) => [
      start(index, THINKING),
      signature(index, "b2xk"),
      signature(index, "bmV3"),
      stop(index),
    ]),
  },
  {
    name: "unstopped-block",
    rule: "block-not-stopped",
    description: "A call whose block never stops",
    apply: afterBlocks((index) => callBlock(index, '{"a":1}').slice(0, -1), "tool_use"),
  },
  {
    name: "end-turn-with-call",
    rule: "stop-reason-mismatch",
    description: "end_turn with a tool call",
    apply: afterBlocks((index) => callBlock(index, "{}"), "end_turn"),
  },
  {
    name: "odd-call-id",
    rule: "tool-id-unportable",
    description: "A call id with a dot and a colon",
    apply: afterBlocks(
      (index) => callBlock(index, "{}", { ...CALL, id: "functions.lookup:0" }),
      "tool_use",
    ),
  },
  {
    name: "input-twice",
    rule: "tool-input-replaced",
    description: "Input in a call's start, and then in fragments",
    apply: afterBlocks(
      (index) => callBlock(index, '{"b":2}', { ...CALL, input: { a: 1 } }),
      "tool_use",
    ),
  },
  {
    name: "large-integer",
    rule: "large-integer",
    description: "An integer beyond 2^53, to be returned as its digits or a bigint",
    evidence: "legal",
    apply: afterBlocks((index) => callBlock(index, '{"order":9007199254740993}'), "tool_use"),
  },
  {
    name: "unknown-block",
    rule: "unknown-block",
    description: "A block of a type that no schema has",
    evidence: "legal",
    apply: afterBlocks((index) => [start(index, { type: "future_block", size: 1 }), stop(index)]),
  },
  {
    name: "unknown-delta",
    rule: "unknown-delta",
    description: "A delta of a type that no schema has",
    evidence: "legal",
    apply: afterBlocks((index) => [
      start(index, TEXT),
      delta(index, { type: "future_delta", text: "not content" }),
      words(index),
      stop(index),
    ]),
  },
  {
    name: "superseded-call",
    description: "A call that stops as incomplete, and a fallback block at its index",
    evidence: "documented",
    beta: true,
    apply: afterBlocks((index) => [
      start(index, CALL),
      fragment(index, '{"a'),
      stop(index, { incomplete: true }),
      start(index, FALLBACK),
      stop(index),
    ]),
  },
]);
