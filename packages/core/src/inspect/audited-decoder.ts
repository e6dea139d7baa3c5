import { Decoded, type DecodedSink } from "../decode/decoded.js";
import { Decoder } from "../decode/decoder.js";
import type { Frame } from "../sse/framer.js";
import { ChunkEncoder, isChunk } from "../sse/utf8.js";
import type { Diagnostic } from "../support/diagnostics.js";
import type { CheckOptions } from "../support/options.js";

const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** A decoder that shows an audit what decoding hides: the frame of an event, and a byte order mark. */
export class AuditedDecoder extends Decoder {
  /** The frame that is being decoded, unless the event is in the API's own form or came parsed. */
  current: Frame | undefined;

  readonly #sink: DecodedSink;
  readonly #firstLine: number;
  /** The bytes of a byte order mark that the input may yet begin with. */
  #awaited = BYTE_ORDER_MARK;

  constructor(sink: DecodedSink, options: CheckOptions, firstLine = 1) {
    super(sink, options, firstLine);
    this.#sink = sink;
    this.#firstLine = firstLine;
  }

  override push(input: unknown): void {
    if (this.#awaited.length > 0 && this.#completesMark(input)) {
      const at = { event: 0, line: this.#firstLine };
      const message = "Found a byte order mark; expected the stream to begin with its first event.";
      const found: Diagnostic = { rule: "byte-order-mark", severity: "warning", message, ...at };
      this.#sink.add(new Decoded(undefined, at, [found]));
    }
    super.push(input);
  }

  #completesMark(input: unknown): boolean {
    const bytes =
      isChunk(input) &&
      new ChunkEncoder().encode(typeof input === "string" ? input.slice(0, 1) : input);
    const first = bytes ? [...bytes.subarray(0, this.#awaited.length)] : [0];
    const matches = first.every((byte, index) => byte === this.#awaited[index]);
    this.#awaited = matches ? this.#awaited.slice(first.length) : [];
    return matches && this.#awaited.length === 0;
  }

  override frame(frame: Frame, needsName?: boolean): void {
    this.current = frame;
    super.frame(frame, needsName);
    this.current = undefined;
  }
}
