import { text } from "node:stream/consumers";
import type { Capture, CaptureOptions, Exchange } from "./exchange.js";
import { readSse } from "./formats/sse.js";
import { isTranscript, readTranscript } from "./formats/transcript.js";
import { windowed } from "./text/excerpt.js";
import { peek, type Chunks } from "./text/peek.js";

const HEAD_BYTES = 65_536;

/** Recognises a capture by its content, and reads its exchanges as they are asked for. */
export async function openCapture(input: Chunks, options: CaptureOptions = {}): Promise<Capture> {
  const { head, chunks } = await peek(input, HEAD_BYTES);
  return isTranscript(new TextDecoder().decode(head))
    ? { format: "transcript", exchanges: judged(readTranscript(await text(chunks), options)) }
    : { format: "sse", exchanges: judged(readSse(chunks, options)) };
}

async function* judged(exchanges: AsyncIterable<Exchange>): AsyncGenerator<Exchange> {
  for await (const exchange of exchanges) {
    for (const finding of exchange.diagnostics) {
      if (finding.rule === "schema-mismatch") finding.severity = "error";
      if (finding.excerpt) finding.excerpt = windowed(finding.excerpt);
    }
    yield exchange;
  }
}
