/** A trial as a short token. Users keep these in their tests, so version 1 must always decode. */
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Trial } from "./trial.js";

const VERSION = "1.";
const LARGEST_TRIAL = 2 ** 24;

/** Text that nearly every trial has, which halves a token. It is part of the format. */
const DICTIONARY = Buffer.from(
  'event: content_block_start\ndata: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"toolu_0","name":"a","input":{}}}\n\n' +
    '{"type":"input_json_delta","partial_json":"{\\"a\\":\\"a\\"}"}}\n\n' +
    'event: message_start\ndata: {"type":"message_start","message":{"id":"msg_1","type":"message","role":"assistant","model":"claude","usage":{"input_tokens":12,"output_tokens":1},"content":[],"stop_reason":null,"stop_sequence":null}}\n\n' +
    'event: content_block_start\ndata: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}\n\n' +
    'event: content_block_delta\ndata: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}\n\n' +
    'event: content_block_stop\ndata: {"type":"content_block_stop","index":0}\n\n' +
    'event: message_delta\ndata: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":12,"output_tokens":34}}\n\n' +
    'event: message_stop\ndata: {"type":"message_stop"}\n\n',
);

/** The token holds a line of JSON with the cuts and the transport, and then the body. */
export function tokenOf({ body, cuts, transport }: Trial): string {
  const plain = Buffer.concat([
    Buffer.from(`${JSON.stringify(transport ? [cuts, transport] : [cuts])}\n`),
    body,
  ]);
  return (
    VERSION + deflateRawSync(plain, { dictionary: DICTIONARY, level: 9 }).toString("base64url")
  );
}

export function trialFrom(token: string): Trial {
  try {
    if (!token.startsWith(VERSION)) throw new Error("It is of another version.");
    const packed = Buffer.from(token.slice(VERSION.length), "base64url");
    const plain = inflateRawSync(packed, {
      dictionary: DICTIONARY,
      maxOutputLength: LARGEST_TRIAL,
    });
    const lineEnd = plain.indexOf("\n");
    const [cuts, transport] = JSON.parse(plain.toString("utf8", 0, lineEnd)) as [
      number[],
      Trial["transport"],
    ];
    return { body: plain.subarray(lineEnd + 1), cuts: cuts.map(Number), transport };
  } catch (cause) {
    throw new RangeError("That is not a replay token. Copy it whole from the report.", { cause });
  }
}
