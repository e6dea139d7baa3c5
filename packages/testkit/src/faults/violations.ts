/** Breaches of the protocol that put the content in doubt. A handler must throw. */
import { inLayer } from "../variation.js";
import {
  CALL,
  TEXT,
  afterBlocks,
  afterEnd,
  callBlock,
  frame,
  start,
  stop,
  textBlock,
  words,
  type Fault,
} from "./edit.js";

export const violations = inLayer<Fault>("violation", [
  {
    name: "html-page",
    rule: "not-an-event-stream",
    description: "A gateway's page in place of the stream",
    apply: () => ["<html><body>Bad gateway</body></html>\n"],
  },
  {
    name: "openai-chunks",
    rule: "not-an-event-stream",
    description: "Chunks in OpenAI's format",
    apply: () => ['data: {"object":"chat.completion.chunk","choices":[]}\n\n'],
  },
  {
    name: "broken-json",
    rule: "malformed-json",
    description: "A delta whose data is not JSON",
    apply: afterBlocks((index) => [
      start(index, TEXT),
      frame(words(index)).replace("}}", ""),
      stop(index),
    ]),
  },
  {
    name: "wrong-name",
    rule: "event-name-mismatch",
    description: "A delta in an event named ping",
    apply: afterBlocks((index) => [
      start(index, TEXT),
      frame(words(index)).replace(/ \w+/, " ping"),
      stop(index),
    ]),
  },
  {
    name: "wrong-type",
    rule: "invalid-field",
    description: "A number where text should be",
    apply: afterBlocks((index) => [start(index, TEXT), words(index, 7), stop(index)]),
  },
  {
    name: "no-start",
    rule: "event-before-message-start",
    description: "No message_start",
    apply: (events) => events.filter(({ type }) => type !== "message_start"),
  },
  {
    name: "spliced-retry",
    rule: "second-message-start",
    description: "A second generation spliced into the first",
    apply: (events) => [...events.slice(0, -1), ...events],
  },
  {
    name: "index-gap",
    rule: "block-index-gap",
    description: "A block that skips an index",
    apply: afterBlocks((index) => textBlock(index + 1)),
  },
  {
    name: "huge-index",
    rule: "block-index-gap",
    description: "A block at an index in the billions",
    apply: afterBlocks(() => textBlock(4e9)),
  },
  {
    name: "negative-index",
    rule: "invalid-field",
    description: "A delta at index -1",
    apply: afterBlocks((index) => [start(index, TEXT), words(-1), stop(index)]),
  },
  {
    name: "index-reused",
    rule: "block-index-reused",
    description: "Two blocks at one index",
    apply: afterBlocks((index) => [...textBlock(index), ...textBlock(index)]),
  },
  {
    name: "orphan-delta",
    rule: "delta-before-block-start",
    description: "A delta for a block that never started",
    apply: afterBlocks((index) => [words(index)]),
  },
  {
    name: "orphan-stop",
    rule: "stop-before-block-start",
    description: "A stop for a block that never started",
    apply: afterBlocks((index) => [stop(index)]),
  },
  {
    name: "late-delta",
    rule: "delta-after-block-stop",
    description: "A delta after its block's stop",
    apply: afterBlocks((index) => [start(index, TEXT), stop(index), words(index)]),
  },
  {
    name: "misfit-delta",
    rule: "delta-block-mismatch",
    description: "Text for a tool call",
    apply: afterBlocks((index) => [start(index, CALL), words(index), stop(index)], "tool_use"),
  },
  {
    name: "duplicate-ids",
    rule: "duplicate-tool-id",
    description: "Two calls with one id",
    apply: afterBlocks(
      (index) => [...callBlock(index, "{}"), ...callBlock(index + 1, "{}")],
      "tool_use",
    ),
  },
  {
    name: "content-after-stop",
    rule: "content-after-message-stop",
    description: "A block after message_stop",
    apply: afterEnd(textBlock),
  },
]);
