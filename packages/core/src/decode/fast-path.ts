/**
 * The fast path: runs of delta frames, and stops and pings, in exactly the form that the API writes.
 *
 *     event: content_block_delta
 *     data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hi"}   }
 *
 * Nine tenths of such a frame is fixed, so it is compared as bytes and never decoded. Where nobody
 * wants the single events, the payloads of a run are gathered, even across chunks, and decoded in one
 * go. No check is skipped or put off: the fixed bytes prove the shape, and a payload's UTF-8 and escapes
 * are checked as it is copied. Anything else is left to the general path, and a property test holds
 * the two equal.
 */
import type { Delta, StreamEvent } from "../generated/types.js";
import type { Shortcut, Taken } from "../sse/framer.js";
import { characterLength, lenientUtf8 } from "../sse/utf8.js";
import {
  BACKSLASH,
  CLOSE_BRACE,
  LETTER_U,
  LF,
  QUOTE,
  SPACE,
  ZERO,
  isDigit,
} from "../support/ascii.js";
import type { JsonObject } from "../support/values.js";

export interface FastSink {
  /** Whether deltas of this kind, with at most `size` characters in all, may come as one. */
  takesJoined(index: number, type: Delta["type"], size: number): boolean;
  /** Takes an event that needs no further validation. It stands for `count`, the last on `line`. */
  proven(event: StreamEvent, line: number, count: number): void;
}

/** How the JSON of a delta is carried. */
export interface Carrier {
  /** From the start of a frame to its index. */
  head: Uint8Array;
  linesBefore: number;
  lineEndsAfter: number;
}

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

const JSON_HEAD = '{"type":"content_block_delta","index":';

const SSE: Carrier = {
  head: ascii(`event: content_block_delta\ndata: ${JSON_HEAD}`),
  linesBefore: 1,
  lineEndsAfter: 2,
};

export const JSON_LINES: Carrier = {
  head: /* @__PURE__ */ ascii(JSON_HEAD),
  linesBefore: 0,
  lineEndsAfter: 1,
};

/** `opening` runs from the end of the index to the payload's opening quote. */
const KINDS = (
  [
    ["text_delta", "text"],
    ["input_json_delta", "partial_json"],
    ["thinking_delta", "thinking"],
  ] as const
).map(([type, key]) => ({ type, key, opening: ascii(`,"delta":{"type":"${type}","${key}":"`) }));

type Kind = (typeof KINDS)[number];

/** The events that hold nothing, or only an index. The API writes its ping with a space. */
const BARE = (
  [
    ["content_block_stop", '"content_block_stop","index":'],
    ["message_stop", '"message_stop"'],
    ["ping", ' "ping"'],
    ["ping", '"ping"'],
  ] as const
).map(([type, json]) => ({ type, head: ascii(`event: ${type}\ndata: {"type":${json}`) }));

const LARGEST_INDEX = 1e6;
/** The room for a run's payloads. A run ends when it has filled half, so that the next one fits. */
const RUN_BYTES = 4096;

/** A stream holds a buffer only while it has a run, and then leaves it here for the next. */
const spareBuffers: Uint8Array[] = [];

export class FastPath implements Shortcut {
  /**
   * How many more deltas it has taken than it has passed on. The sink counts the rest as progress, so
   * a ping that ends a run leaves the sum as it was, and does not put off `progressTimeout`.
   */
  surplus = 0;

  readonly #sink: FastSink;
  readonly #maxEventBytes: number;
  readonly #carrier: Carrier;
  /** The index that was read last. */
  #index = 0;

  /** The run: deltas of one kind for one block, with their payloads still as JSON's bytes. */
  #run: { kind: Kind; index: number; frames: number; lastLine: number } | undefined;
  #payloads: Uint8Array | undefined;
  #filled = 0;

  constructor(sink: FastSink, maxEventBytes: number, carrier = SSE) {
    this.#sink = sink;
    this.#maxEventBytes = Math.min(RUN_BYTES, Math.floor(maxEventBytes));
    this.#carrier = carrier;
  }

  take(bytes: Uint8Array, start: number, line: number): Taken | undefined {
    const taken = this.takeDeltas(bytes, start, line);
    if (taken) return taken;
    this.flush();
    return this.#takeBare(bytes, start, line);
  }

  /** Passes on the run. Its owner calls this before any event that comes another way, and at the end. */
  flush(): void {
    const run = this.#run;
    const payloads = this.#payloads;
    if (!payloads) return;
    const json = lenientUtf8.decode(payloads.subarray(0, this.#filled));
    spareBuffers[0] = payloads;
    this.#run = this.#payloads = undefined;
    this.#filled = 0;
    if (!run) return;
    this.surplus--;
    const { kind, index, lastLine, frames } = run;
    const delta: JsonObject = { type: kind.type };
    delta[kind.key] = json.includes("\\") ? JSON.parse(`"${json}"`) : json;
    this.#sink.proven(
      { type: "content_block_delta", index, delta: delta as Delta },
      lastLine,
      frames,
    );
  }

  takeDeltas(bytes: Uint8Array, start: number, line: number): Taken | undefined {
    const { head, linesBefore, lineEndsAfter } = this.#carrier;
    if (!isAt(head, bytes, start)) return undefined;
    const at = this.#readIndex(bytes, start + head.length);
    const index = this.#index;
    const kind = KINDS.find(({ opening }) => isAt(opening, bytes, at));
    if (!kind) return undefined;
    if (this.#run && (this.#run.kind !== kind || this.#run.index !== index)) this.flush();

    const prefix = at + kind.opening.length - start;
    let end = this.#copyPayload(bytes, start, prefix);
    if (end < 0) return undefined;

    let frames = 1;
    const mayJoin = this.#run !== undefined || this.#sink.takesJoined(index, kind.type, RUN_BYTES);
    if (mayJoin && end + prefix < bytes.length) {
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      while (this.#filled < RUN_BYTES / 2 && repeats(view, start, end, prefix)) {
        const next = this.#copyPayload(bytes, end, prefix);
        if (next < 0) break;
        end = next;
        frames++;
      }
    }

    const lines = frames * (linesBefore + lineEndsAfter);
    const run = (this.#run ??= { kind, index, frames: 0, lastLine: 0 });
    run.frames += frames;
    run.lastLine = line + lines - lineEndsAfter;
    this.surplus += frames;
    if (!mayJoin || this.#filled >= RUN_BYTES / 2) this.flush();
    return { end, lines };
  }

  #takeBare(bytes: Uint8Array, start: number, line: number): Taken | undefined {
    const { type, head } = BARE.find((each) => isAt(each.head, bytes, start)) ?? {};
    if (!head) return undefined;
    const hasIndex = type === "content_block_stop";
    const at = start + head.length;
    const limit = Math.min(bytes.length, start + this.#maxEventBytes);
    const end = this.#endOfFrame(bytes, hasIndex ? this.#readIndex(bytes, at) : at, limit);
    if (end < 0) return undefined;
    this.#sink.proven(
      (hasIndex ? { type, index: this.#index } : { type }) as StreamEvent,
      line + 1,
      1,
    );
    return { end, lines: 3 };
  }

  /** Reads an index as JSON writes it, with no leading zero. Gives its end, or -1. */
  #readIndex(bytes: Uint8Array, start: number): number {
    let at = start;
    for (this.#index = 0; isDigit(bytes[at]) && this.#index < LARGEST_INDEX;) {
      this.#index = this.#index * 10 + bytes[at++]! - ZERO;
      if (this.#index === 0) break;
    }
    return at > start ? at : -1;
  }

  /** The position after any padding, the last brace and the line ends, or -1. */
  #endOfFrame(bytes: Uint8Array, from: number, limit: number): number {
    while (bytes[from] === SPACE && from < limit) from++;
    const last = from + this.#carrier.lineEndsAfter;
    const isEnd =
      last < limit && bytes[from] === CLOSE_BRACE && bytes[from + 1] === LF && bytes[last] === LF;
    return isEnd ? last + 1 : -1;
  }

  /** Adds the payload of the frame at `start` to the run. Gives the frame's end, or -1 if it is not as usual. */
  #copyPayload(bytes: Uint8Array, start: number, prefix: number): number {
    const payloads = (this.#payloads ??= spareBuffers.pop() ?? new Uint8Array(RUN_BYTES));
    let from = start + prefix;
    let to = this.#filled;
    const limit = Math.min(bytes.length, start + Math.min(this.#maxEventBytes, RUN_BYTES - to));
    for (;;) {
      const byte = from < limit ? bytes[from]! : 0;
      if (byte === QUOTE) break;
      if (byte >= SPACE && byte < 0x80 && byte !== BACKSLASH) {
        payloads[to++] = byte;
        from++;
        continue;
      }
      let length = byte === BACKSLASH ? escapeLength(bytes, from) : characterLength(bytes, from);
      if (byte < SPACE || length === 0) return -1;
      while (length-- > 0) payloads[to++] = bytes[from++]!;
    }

    const end = bytes[from + 1] === CLOSE_BRACE ? this.#endOfFrame(bytes, from + 2, limit) : -1;
    if (end >= 0) this.#filled = to;
    return end;
  }
}

/** The length of the JSON escape at a backslash, or 0 if there is none. */
function escapeLength(bytes: Uint8Array, at: number): number {
  if (bytes[at + 1] !== LETTER_U)
    return '"\\/bfnrt'.includes(String.fromCharCode(bytes[at + 1]!)) ? 2 : 0;
  const digits = String.fromCharCode(
    bytes[at + 2]!,
    bytes[at + 3]!,
    bytes[at + 4]!,
    bytes[at + 5]!,
  );
  // A payload that ends in a surrogate may have split a pair, which joining would hide from a checker.
  if (bytes[at + 6] === QUOTE && /^d/i.test(digits)) return 0;
  return /[\da-f]{4}/i.test(digits) ? 6 : 0;
}

function isAt(pattern: Uint8Array, bytes: Uint8Array, start: number): boolean {
  if (start + pattern.length > bytes.length) return false;
  for (let offset = 0; offset < pattern.length; offset++) {
    if (bytes[start + offset] !== pattern[offset]) return false;
  }
  return true;
}

/** Whether `length` bytes at `first` come again at `again`. As a double, ASCII is never NaN or 0. */
function repeats(view: DataView, first: number, again: number, length: number): boolean {
  if (again + length > view.byteLength) return false;
  const last = length - 8;
  for (let offset = 0; offset < last; offset += 8) {
    if (view.getFloat64(first + offset, true) !== view.getFloat64(again + offset, true))
      return false;
  }
  return view.getFloat64(first + last, true) === view.getFloat64(again + last, true);
}
