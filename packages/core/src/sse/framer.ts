/**
 * Bytes to server-sent events, by the WHATWG rules. It knows nothing of the Messages API.
 *
 * It cuts lines as bytes and decodes each one whole, so a chunk may end anywhere, and no string
 * that it gives out keeps a chunk alive.
 */
import { TextBuffer } from "../support/text-buffer.js";
import { ByteBuffer } from "./byte-buffer.js";
import {
  BYTE_ORDER_MARK,
  COLON,
  CR,
  LF,
  decodeName,
  findLineEnd,
  isCutFieldName,
  startsWith,
  valueStart,
} from "./lines.js";
import { ChunkEncoder, lenientUtf8, wasMalformed, type Chunk } from "./utf8.js";

/** One server-sent event. */
export interface Frame {
  /** The value of its `event` line, or `""`. */
  name: string;
  /** Its `data` lines, joined. */
  data: string;
  /** From 1: its first `data` line. */
  line: number;
  /** The start of what SSE ignored since the frame before: unknown fields, and names with no data. */
  ignored?: { line: number; text: string };
  /** Its data had bytes that are not UTF-8. */
  malformed?: true;
  /** This is what was left at the end of the input. By the standard it is no event. */
  unterminated?: true;
}

export interface FrameSink {
  /** True once no more frames are wanted. */
  readonly closed: boolean;
  frame(frame: Frame): void;
  /** The event that includes this line passed the size limit. No frame follows. */
  oversized(line: number): void;
}

export interface Taken {
  end: number;
  lines: number;
}

/** Reads whole frames by other means. It is offered the bytes wherever a frame begins. */
export interface Shortcut {
  take(bytes: Uint8Array, start: number, line: number): Taken | undefined;
}

const IGNORED_TEXT_KEPT = 65_536;

export class Framer {
  readonly #sink: FrameSink;
  readonly #maxBytes: number;
  readonly #shortcut: Shortcut | undefined;
  readonly #encoder = new ChunkEncoder();
  readonly #partialLine = new ByteBuffer();
  /** The number of the line being read. */
  #line: number;
  #atStart = true;
  /** A CR ends its line at once, and the LF that belongs to it may come in the next chunk. */
  #afterCR = false;
  #overflowed = false;

  /** Bytes held for the coming frame. Comments do not count, as they may go on for ever. */
  #size = 0;
  #name = "";
  #nameLine = 0;
  #data: string | TextBuffer | undefined;
  #dataLine = 0;
  #malformed = false;
  #ignored: Frame["ignored"];

  constructor(sink: FrameSink, maxBytes: number, shortcut?: Shortcut, firstLine = 1) {
    this.#sink = sink;
    this.#maxBytes = maxBytes;
    this.#shortcut = shortcut;
    this.#line = firstLine;
  }

  get line(): number {
    return this.#line;
  }

  push(chunk: Chunk): void {
    const bytes = this.#encoder.encode(chunk);
    let start = 0;
    while (start < bytes.length && !this.#overflowed && !this.#sink.closed) {
      if (this.#afterCR) {
        this.#afterCR = false;
        if (bytes[start] === LF) start++;
      } else {
        start = this.#takeShortcut(bytes, start) ?? this.#takeLine(bytes, start);
      }
    }
  }

  end(): void {
    if (this.#overflowed || this.#sink.closed) return;
    const rest = this.#partialLine.take();
    if (!isCutFieldName(rest)) this.#readLine(rest, 0, rest.length);
    if (this.#size > 0) this.#dispatch(true);
  }

  #takeShortcut(bytes: Uint8Array, start: number): number | undefined {
    if (this.#size > 0 || this.#partialLine.length > 0) return undefined;
    const taken = this.#shortcut?.take(bytes, start, this.#line);
    if (!taken) return undefined;
    this.#atStart = false;
    this.#line += taken.lines;
    return taken.end;
  }

  #takeLine(bytes: Uint8Array, start: number): number {
    const end = findLineEnd(bytes, start);
    if (this.#size + this.#partialLine.length + end - start > this.#maxBytes) {
      this.#overflowed = true;
      this.#sink.oversized(this.#line);
      return end;
    }
    if (end === bytes.length) {
      this.#partialLine.append(bytes.subarray(start));
      return end;
    }
    if (this.#partialLine.length === 0) {
      this.#readLine(bytes, start, end);
    } else {
      this.#partialLine.append(bytes.subarray(start, end));
      const line = this.#partialLine.take();
      this.#readLine(line, 0, line.length);
    }
    this.#line++;
    this.#afterCR = bytes[end] === CR;
    return end + 1;
  }

  #readLine(bytes: Uint8Array, start: number, end: number): void {
    if (this.#atStart && startsWith(bytes, start, end, BYTE_ORDER_MARK))
      start += BYTE_ORDER_MARK.length;
    this.#atStart = false;
    if (start === end) return this.#readBlankLine();
    if (bytes[start] === COLON) return;

    const dataAt = valueStart(bytes, start, end, "data");
    const nameAt = dataAt < 0 ? valueStart(bytes, start, end, "event") : -1;
    if (dataAt >= 0) {
      this.#addData(bytes.subarray(dataAt, end));
    } else if (nameAt >= 0) {
      // The name that this one replaces may be all that is left of an event.
      if (this.#data === undefined) this.#ignoreName();
      this.#name = decodeName(bytes, nameAt, end);
      this.#nameLine = this.#line;
    } else if (
      valueStart(bytes, start, end, "id") >= 0 ||
      valueStart(bytes, start, end, "retry") >= 0
    ) {
      return;
    } else {
      this.#ignore(lenientUtf8.decode(bytes.subarray(start, end)), this.#line);
    }
    this.#size += end - start;
  }

  #addData(bytes: Uint8Array): void {
    const text = lenientUtf8.decode(bytes);
    this.#malformed ||= wasMalformed(bytes, text);
    if (this.#data === undefined) {
      this.#data = text;
      this.#dataLine = this.#line;
    } else {
      if (typeof this.#data === "string") this.#data = new TextBuffer(this.#data);
      this.#data.append(`\n${text}`);
    }
  }

  #ignore(text: string, line: number): void {
    this.#ignored ??= { line, text: "" };
    const room = IGNORED_TEXT_KEPT - this.#ignored.text.length;
    if (room > 0) this.#ignored.text += `${text.slice(0, room)}\n`;
  }

  #ignoreName(): void {
    if (this.#name !== "") this.#ignore(`event: ${this.#name}`, this.#nameLine);
  }

  #readBlankLine(): void {
    if (this.#data !== undefined) return this.#dispatch(false);
    this.#ignoreName();
    this.#name = "";
    if (!this.#ignored) this.#size = 0;
  }

  #dispatch(unterminated: boolean): void {
    const frame: Frame = {
      name: this.#name,
      data: this.#data instanceof TextBuffer ? this.#data.text() : (this.#data ?? ""),
      line:
        this.#data !== undefined ? this.#dataLine : this.#name !== "" ? this.#nameLine : this.#line,
    };
    if (this.#ignored) frame.ignored = this.#ignored;
    if (this.#malformed) frame.malformed = true;
    if (unterminated) frame.unterminated = true;
    this.#size = 0;
    this.#name = "";
    this.#data = this.#ignored = undefined;
    this.#malformed = false;
    this.#sink.frame(frame);
  }
}
