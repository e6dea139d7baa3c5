/**
 * The fast path: runs of delta frames, and stops and pings, in exactly the form that the API writes.
 *
 *     event: content_block_delta
 *     data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hi"}   }
 *
 * Nine tenths of such a frame is fixed, so it is compared as bytes and never decoded. Where nobody
 * wants the single events, the payloads of a run are joined and decoded in one go. No check is
 * skipped: the fixed bytes prove the shape, the strict decoder the UTF-8, and `JSON.parse` any
 * escapes. Anything else is left to the general path, and a property test holds the two equal.
 */
import type { Delta, StreamEvent } from "../generated/types.js";
import type { Shortcut, Taken } from "../sse/framer.js";
import { strictUtf8 } from "../sse/utf8.js";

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
    ["text_delta", "text", (text: string): Delta => ({ type: "text_delta", text })],
    [
      "input_json_delta",
      "partial_json",
      (partial_json: string): Delta => ({ type: "input_json_delta", partial_json }),
    ],
    [
      "thinking_delta",
      "thinking",
      (thinking: string): Delta => ({ type: "thinking_delta", thinking }),
    ],
  ] as const
).map(([type, key, make]) => ({
  type,
  make,
  opening: ascii(`,"delta":{"type":"${type}","${key}":"`),
}));

/** The events that hold nothing, or only an index. The API writes its ping with a space. */
const BARE = (
  [
    ["content_block_stop", '"content_block_stop","index":'],
    ["message_stop", '"message_stop"'],
    ["ping", ' "ping"'],
    ["ping", '"ping"'],
  ] as const
).map(([type, json]) => ({ type, head: ascii(`event: ${type}\ndata: {"type":${json}`) }));

const LF = 10;
const SPACE = 32;
const QUOTE = 34;
const ZERO = 48;
const BACKSLASH = 92;
const LETTER_U = 117;
const CLOSE_BRACE = 125;
const LARGEST_INDEX = 1e6;
/** The most input that one run covers. Its payloads are shorter, so they fit the scratch space. */
const RUN_BYTES = 32_768;

/** Shared by all streams, which is safe because it is decoded before any callback runs. */
const scratch = new Uint8Array(RUN_BYTES);

export class FastPath implements Shortcut {
  readonly #sink: FastSink;
  readonly #runBytes: number;
  readonly #carrier: Carrier;
  /** One bad payload spoils its whole run. Trying again at each frame would be quadratic. */
  #retired = false;
  /** How much of the scratch space the run fills, and whether there is an escape in that. */
  #filled = 0;
  #hasEscapes = false;
  #index = 0;

  constructor(sink: FastSink, maxEventBytes: number, carrier = SSE) {
    this.#sink = sink;
    this.#runBytes = Math.min(RUN_BYTES, Math.floor(maxEventBytes));
    this.#carrier = carrier;
  }

  take(bytes: Uint8Array, start: number, line: number): Taken | undefined {
    const { head, linesBefore, lineEndsAfter } = this.#carrier;
    const limit = Math.min(bytes.length, start + this.#runBytes);
    if (!isAt(head, bytes, start)) return this.#takeBare(bytes, start, limit, line);

    const at = this.#readIndex(bytes, start + head.length);
    const index = this.#index;
    const kind = KINDS.find(({ opening }) => isAt(opening, bytes, at));
    if (!kind || this.#retired) return undefined;

    const prefix = at + kind.opening.length - start;
    this.#filled = 0;
    this.#hasEscapes = false;
    let end = this.#copyPayload(bytes, start + prefix, limit);
    if (end < 0) return undefined;

    let frames = 1;
    if (end + prefix < limit && this.#sink.takesJoined(index, kind.type, limit - start)) {
      const view = new DataView(bytes.buffer, bytes.byteOffset, limit);
      while (repeats(view, start, end, prefix)) {
        const next = this.#copyPayload(bytes, end + prefix, limit);
        if (next < 0) break;
        end = next;
        frames++;
      }
    }

    const payload = this.#decode();
    if (payload === undefined) return undefined;
    const lines = linesBefore + lineEndsAfter;
    const lastLine = line + (frames - 1) * lines + linesBefore;
    this.#sink.proven(
      { type: "content_block_delta", index, delta: kind.make(payload) },
      lastLine,
      frames,
    );
    return { end, lines: frames * lines };
  }

  #takeBare(bytes: Uint8Array, start: number, limit: number, line: number): Taken | undefined {
    const { type, head } =
      (this.#carrier === SSE && BARE.find((each) => isAt(each.head, bytes, start))) || {};
    if (!head) return undefined;
    const hasIndex = type === "content_block_stop";
    const at = start + head.length;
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

  /** Adds a payload to the scratch space. Gives the end of its frame, or -1 if it is not as usual. */
  #copyPayload(bytes: Uint8Array, from: number, limit: number): number {
    // Joining must mend neither a character nor an escape that was split between two frames.
    if (bytes[from]! >> 6 === 0b10) return -1;
    let to = this.#filled;
    for (;;) {
      const byte = from < limit ? bytes[from++]! : 0;
      if (byte === QUOTE) break;
      if (byte < SPACE) return -1;
      scratch[to++] = byte;
      if (byte !== BACKSLASH) continue;
      if (bytes[from] === LETTER_U && bytes.subarray(from, from + 5).includes(QUOTE)) return -1;
      scratch[to++] = bytes[from++]!;
      this.#hasEscapes = true;
    }

    const end = bytes[from] === CLOSE_BRACE ? this.#endOfFrame(bytes, from + 1, limit) : -1;
    if (end >= 0) this.#filled = to;
    return end;
  }

  #decode(): string | undefined {
    try {
      const text = strictUtf8.decode(scratch.subarray(0, this.#filled));
      return this.#hasEscapes ? (JSON.parse(`"${text}"`) as string) : text;
    } catch {
      this.#retired = true;
      return undefined;
    }
  }
}

const isDigit = (byte = 0): boolean => byte >= ZERO && byte <= ZERO + 9;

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
