/**
 * The fast path: runs of delta frames in exactly the form that the API writes.
 *
 *     event: content_block_delta
 *     data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hi"}   }
 *
 * Nine tenths of such a frame is fixed, so it is compared as bytes and never decoded. The payloads
 * of a run are copied into one JSON array, which is decoded and parsed in one go; where nobody wants
 * the single events, they are copied into one string. No check is skipped: the fixed bytes prove
 * the shape, the strict decoder the UTF-8, and `JSON.parse` the strings. Anything else is left to
 * the general path, and a property test holds the two equal.
 */
import type { Delta, StreamEvent } from "../generated/types.js";
import type { Shortcut } from "../sse/framer.js";
import { strictUtf8 } from "../sse/utf8.js";

export interface DeltaSink {
  readonly closed: boolean;
  /** Whether deltas of this kind, with at most `size` characters in all, may come as one. */
  takesJoined(index: number, type: Delta["type"], size: number): boolean;
  /** Takes a delta that needs no further validation. It stands for `count` events, the last on `line`. */
  delta(event: StreamEvent, line: number, count: number): void;
}

/** Fixed text, to be compared eight bytes at a time. As a double, ASCII is never NaN or zero. */
class Pattern {
  readonly length: number;
  readonly #words: number[] = [];

  constructor(text: string) {
    const view = new DataView(new TextEncoder().encode(text).buffer);
    this.length = text.length;
    for (let offset = 0; offset < this.length; offset += 8) {
      this.#words.push(view.getFloat64(Math.min(offset, this.length - 8), true));
    }
  }

  isAt(view: DataView, start: number, end: number): boolean {
    if (start + this.length > end) return false;
    const words = this.#words;
    const last = words.length - 1;
    for (let word = 0; word < last; word++) {
      if (view.getFloat64(start + word * 8, true) !== words[word]) return false;
    }
    return view.getFloat64(start + this.length - 8, true) === words[last];
  }
}

interface Kind {
  type: Delta["type"];
  /** From the end of the index to the payload's opening quote. */
  opening: Pattern;
  delta(payload: string): Delta;
}

/** How the JSON of a delta is carried. */
export interface Carrier {
  /** From the start of a frame to its index. */
  head: Pattern;
  linesBefore: number;
  lineEndsAfter: number;
}

const JSON_HEAD = '{"type":"content_block_delta","index":';

export const SSE: Carrier = {
  head: new Pattern(`event: content_block_delta\ndata: ${JSON_HEAD}`),
  linesBefore: 1,
  lineEndsAfter: 2,
};

export const JSON_LINES: Carrier = {
  head: /* @__PURE__ */ new Pattern(JSON_HEAD),
  linesBefore: 0,
  lineEndsAfter: 1,
};

const KINDS: Kind[] = [
  {
    type: "text_delta",
    opening: new Pattern(',"delta":{"type":"text_delta","text":"'),
    delta: (text) => ({ type: "text_delta", text }),
  },
  {
    type: "input_json_delta",
    opening: new Pattern(',"delta":{"type":"input_json_delta","partial_json":"'),
    delta: (partial_json) => ({ type: "input_json_delta", partial_json }),
  },
  {
    type: "thinking_delta",
    opening: new Pattern(',"delta":{"type":"thinking_delta","thinking":"'),
    delta: (thinking) => ({ type: "thinking_delta", thinking }),
  },
];

const LF = 10;
const SPACE = 32;
const QUOTE = 34;
const COMMA = 44;
const ZERO = 48;
const OPEN_BRACKET = 91;
const BACKSLASH = 92;
const CLOSE_BRACKET = 93;
const LETTER_U = 117;
const CLOSE_BRACE = 125;

const MOST_INDEX_DIGITS = 6;
/** The most input that one run covers. Its payloads are shorter, so they fit the scratch space. */
const RUN_BYTES = 32_768;

/** Shared by all streams, which is safe because it is decoded before any callback runs. */
const scratch = new Uint8Array(RUN_BYTES);

export class FastPath implements Shortcut {
  readonly #sink: DeltaSink;
  readonly #runBytes: number;
  readonly #carrier: Carrier;
  /** One bad payload spoils its whole run. Trying again at each frame would be quadratic. */
  #retired = false;
  /** The frames of the last run, and the bytes of the scratch space that they filled. */
  #frames = 0;
  #filled = 0;

  constructor(sink: DeltaSink, maxEventBytes: number, carrier = SSE) {
    this.#sink = sink;
    this.#runBytes = Math.min(RUN_BYTES, Math.floor(maxEventBytes));
    this.#carrier = carrier;
  }

  take(bytes: Uint8Array, start: number, line: number): { end: number; lines: number } | undefined {
    const { head, linesBefore, lineEndsAfter } = this.#carrier;
    const limit = Math.min(bytes.length, start + this.#runBytes);
    const indexAt = start + head.length;
    if (this.#retired || indexAt >= limit || !isDigit(bytes[indexAt]!)) return undefined;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

    const digits = countDigits(bytes, indexAt, limit);
    const kind = KINDS.find(({ opening }) => opening.isAt(view, indexAt + digits, limit));
    if (!kind || (digits > 1 && bytes[indexAt] === ZERO)) return undefined;
    const index = readNumber(bytes, indexAt, digits);

    const joins = this.#sink.takesJoined(index, kind.type, limit - start);

    const end = this.#copyRun(bytes, view, start, limit, digits, kind.opening, joins);
    const payloads = end > start ? this.#parse() : undefined;
    if (!payloads) return undefined;

    const lines = linesBefore + lineEndsAfter;
    const [frames, count] = [this.#frames, joins ? this.#frames : 1];
    for (let frame = count - 1, next = 0; frame < frames && !this.#sink.closed; frame++) {
      const delta = kind.delta(payloads[next++]!);
      this.#sink.delta(
        { type: "content_block_delta", index, delta },
        line + frame * lines + linesBefore,
        count,
      );
    }
    return { end, lines: frames * lines };
  }

  /**
   * Copies to the scratch space the payload of each whole frame from `start` that has the index and
   * kind of the first: as `,"a","b`, or joined as `,"ab`. Gives the end of the last such frame.
   */
  #copyRun(
    bytes: Uint8Array,
    view: DataView,
    start: number,
    limit: number,
    digits: number,
    opening: Pattern,
    joins: boolean,
  ): number {
    const { head, lineEndsAfter } = this.#carrier;
    const index = readNumber(bytes, start + head.length, digits);
    let end = start;
    let to = 0;
    this.#frames = 0;
    while (head.isAt(view, end, limit) && opening.isAt(view, end + head.length + digits, limit)) {
      let from = end + head.length;
      if (readNumber(bytes, from, digits) !== index) break;
      from += digits + opening.length;
      // Joining must not mend a character that was split between two frames.
      if (bytes[from]! >> 6 === 0b10) break;

      if (to === 0 || !joins) {
        if (to > 0) scratch[to++] = QUOTE;
        scratch[to++] = COMMA;
        scratch[to++] = QUOTE;
      }
      for (let byte; from < limit - 1 && (byte = bytes[from++]!) !== QUOTE;) {
        scratch[to++] = byte;
        if (byte !== BACKSLASH) continue;
        if (bytes[from] === LETTER_U && isCutEscape(bytes, from)) return end;
        scratch[to++] = bytes[from++]!;
      }

      const frameEnd = endOfFrame(bytes, from, limit, lineEndsAfter);
      if (frameEnd < 0) break;
      end = frameEnd;
      this.#filled = to;
      this.#frames++;
    }
    return end;
  }

  #parse(): string[] | undefined {
    scratch[0] = OPEN_BRACKET;
    scratch[this.#filled] = QUOTE;
    scratch[this.#filled + 1] = CLOSE_BRACKET;
    try {
      return JSON.parse(strictUtf8.decode(scratch.subarray(0, this.#filled + 2))) as string[];
    } catch {
      this.#retired = true;
      return undefined;
    }
  }
}

/** The position after `}`, any padding, `}` and the line ends, or -1 if those do not follow. */
function endOfFrame(bytes: Uint8Array, from: number, limit: number, lineEnds: number): number {
  if (from >= limit || bytes[from++] !== CLOSE_BRACE) return -1;
  while (from < limit && bytes[from] === SPACE) from++;
  const last = from + lineEnds;
  const isEnd =
    last < limit && bytes[from] === CLOSE_BRACE && bytes[from + 1] === LF && bytes[last] === LF;
  return isEnd ? last + 1 : -1;
}

/** Whether a payload ends inside the `\u` escape at `at`, which joining must not mend either. */
const isCutEscape = (bytes: Uint8Array, at: number): boolean =>
  bytes.subarray(at + 1, at + 5).includes(QUOTE);

const isDigit = (byte: number): boolean => byte >= ZERO && byte <= ZERO + 9;

function countDigits(bytes: Uint8Array, start: number, limit: number): number {
  let digits = 0;
  while (digits < MOST_INDEX_DIGITS && start + digits < limit && isDigit(bytes[start + digits]!))
    digits++;
  return digits;
}

/** The number that these bytes spell, or -1 if one is no digit. */
function readNumber(bytes: Uint8Array, start: number, digits: number): number {
  let value = 0;
  for (let position = start; position < start + digits; position++) {
    if (!isDigit(bytes[position]!)) return -1;
    value = value * 10 + bytes[position]! - ZERO;
  }
  return value;
}
