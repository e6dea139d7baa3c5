/**
 * The fast path: runs of delta frames in exactly the form that the API writes.
 *
 *     event: content_block_delta
 *     data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hi"}   }
 *
 * Nine tenths of such a frame is fixed, so it is compared as bytes and never decoded. The payloads
 * of a run are copied into one JSON array, which is decoded and parsed in one go. No check is
 * skipped: the fixed bytes prove the shape, the strict decoder the UTF-8, and `JSON.parse` each
 * string. Anything else is left to the general path, and a property test holds the two equal.
 */
import type { Delta, StreamEvent } from "../generated/types.js";
import type { Shortcut } from "../sse/framer.js";
import { strictUtf8 } from "../sse/utf8.js";

export interface DeltaSink {
  readonly closed: boolean;
  /** Takes a delta event that needs no further validation. */
  delta(event: StreamEvent, line: number): void;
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
  /** From the end of the index to the payload's opening quote. */
  opening: Pattern;
  delta(payload: string): Delta;
}

const HEAD = new Pattern(
  'event: content_block_delta\ndata: {"type":"content_block_delta","index":',
);

const KINDS: Kind[] = [
  {
    opening: new Pattern(',"delta":{"type":"text_delta","text":"'),
    delta: (text) => ({ type: "text_delta", text }),
  },
  {
    opening: new Pattern(',"delta":{"type":"input_json_delta","partial_json":"'),
    delta: (partial_json) => ({ type: "input_json_delta", partial_json }),
  },
  {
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
const CLOSE_BRACE = 125;
const LINES_PER_FRAME = 3;
const MOST_INDEX_DIGITS = 6;
/** The most input that one run covers. Its payloads are shorter, so they fit the scratch space. */
const RUN_BYTES = 32_768;

/** Shared by all streams, which is safe because it is decoded before any callback runs. */
const scratch = new Uint8Array(RUN_BYTES);

export class FastPath implements Shortcut {
  readonly #sink: DeltaSink;
  readonly #runBytes: number;
  /** One bad payload spoils its whole run. Trying again at each frame would be quadratic. */
  #retired = false;

  constructor(sink: DeltaSink, maxEventBytes: number) {
    this.#sink = sink;
    this.#runBytes = Math.min(RUN_BYTES, Math.floor(maxEventBytes));
  }

  take(bytes: Uint8Array, start: number, line: number): { end: number; lines: number } | undefined {
    const limit = Math.min(bytes.length, start + this.#runBytes);
    if (this.#retired || limit - start <= HEAD.length) return undefined;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    if (!HEAD.isAt(view, start, limit)) return undefined;

    const indexAt = start + HEAD.length;
    const digits = countDigits(bytes, indexAt, limit);
    const kind = KINDS.find(({ opening }) => opening.isAt(view, indexAt + digits, limit));
    if (!kind || digits === 0 || (digits > 1 && bytes[indexAt] === ZERO)) return undefined;
    const index = readNumber(bytes, indexAt, digits);

    const { end, filled } = copyRun(bytes, view, start, limit, digits, kind.opening);
    if (end === start) return undefined;
    const payloads = this.#parse(filled);
    if (!payloads) return undefined;

    for (let frame = 0; frame < payloads.length && !this.#sink.closed; frame++) {
      const delta = kind.delta(payloads[frame]!);
      this.#sink.delta(
        { type: "content_block_delta", index, delta },
        line + frame * LINES_PER_FRAME + 1,
      );
    }
    return { end, lines: payloads.length * LINES_PER_FRAME };
  }

  #parse(filled: number): string[] | undefined {
    scratch[0] = OPEN_BRACKET;
    scratch[filled] = CLOSE_BRACKET;
    try {
      return JSON.parse(strictUtf8.decode(scratch.subarray(0, filled + 1))) as string[];
    } catch {
      this.#retired = true;
      return undefined;
    }
  }
}

/**
 * Copies `,"payload"` to the scratch space for each whole frame from `start` that has the index and
 * kind of the first. Gives the end of the last such frame, and the bytes written.
 */
function copyRun(
  bytes: Uint8Array,
  view: DataView,
  start: number,
  limit: number,
  digits: number,
  opening: Pattern,
): { end: number; filled: number } {
  const firstIndexAt = start + HEAD.length;
  let end = start;
  let filled = 0;
  while (HEAD.isAt(view, end, limit) && opening.isAt(view, end + HEAD.length + digits, limit)) {
    let from = end + HEAD.length;
    if (readNumber(bytes, from, digits) !== readNumber(bytes, firstIndexAt, digits)) break;
    from += digits + opening.length;

    let to = filled;
    scratch[to++] = COMMA;
    scratch[to++] = QUOTE;
    while (from < limit - 1) {
      const byte = (scratch[to++] = bytes[from++]!);
      if (byte === QUOTE) break;
      if (byte === BACKSLASH) scratch[to++] = bytes[from++]!;
    }

    const frameEnd = endOfFrame(bytes, from, limit);
    if (frameEnd < 0) break;
    end = frameEnd;
    filled = to;
  }
  return { end, filled };
}

/** The position after `}`, any padding, `}` and a blank line, or -1 if those do not follow. */
function endOfFrame(bytes: Uint8Array, from: number, limit: number): number {
  if (from >= limit || bytes[from++] !== CLOSE_BRACE) return -1;
  while (from < limit && bytes[from] === SPACE) from++;
  const isEnd =
    from + 3 <= limit &&
    bytes[from] === CLOSE_BRACE &&
    bytes[from + 1] === LF &&
    bytes[from + 2] === LF;
  return isEnd ? from + 3 : -1;
}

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
