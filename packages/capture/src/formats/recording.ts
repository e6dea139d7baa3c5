/** What a reply looked like on the wire, kept so that it can be sent again. */
import type { RecordedResponse } from "../exchange.js";
import { stringAt, tryParse } from "../json.js";

const FRAME = /[^]*?(?:\r\n|\r(?!\n)|\n){2}|[^]+/g;

/** Server-sent events, cut after each blank line. */
export const framesIn = (bytes: Buffer): Buffer[] =>
  Array.from(bytes.toString("latin1").matchAll(FRAME), ({ 0: frame, index }) =>
    bytes.subarray(index, index + frame.length),
  );

/** Gives SSE framing to the JSON of an event that was saved without it, whether whole or broken. */
export function frameOf(json: Buffer): Buffer {
  const text = json.toString("latin1").replace(/^[ \t\r\n]+/, "");
  const value = tryParse(text);
  // Clients skip an event with no name that they know, which would hide that one is broken.
  const name = /^[\w.-]+$/.exec(stringAt(value, "type"))?.[0] ?? "content_block_delta";
  const lines = text.split(/\r\n|\r|\n/);
  const data =
    value === undefined
      ? lines.join("\ndata: ")
      : lines.map((line) => line.replace(/^[ \t]+/, "")).join("");
  return Buffer.from(`event: ${name}\ndata: ${data}\n\n`, "latin1");
}

/** Shares out the frames of a stream among its replies. */
export class StreamRecorder {
  readonly #frames: Uint8Array[] = [];
  /** A reply is known to be over only when the next one's first frame is read. */
  #latest: Uint8Array[] = [];
  #response: RecordedResponse | undefined;

  /** Takes a frame that is about to be read. */
  add(frame: Uint8Array): void {
    this.#frames.push(...this.#latest);
    this.#latest = [frame];
  }

  /** The response that a reply begins. */
  take(): RecordedResponse {
    return (this.#response = { headers: [], body: this.#frames.splice(0) });
  }

  end(): void {
    this.#response?.body.push(...this.#latest);
  }
}
