/** Prose, then parts headed `-- request --`, `-- streaming --` and `-- non-streaming --`. */
import { readMessage } from "#core";
import type { CaptureOptions, Exchange } from "../exchange.js";
import { locateInBody } from "../locate.js";
import { readSse } from "./sse.js";

const HEADING = /^[ \t]*--[ \t]*(request|streaming|non-streaming)[ \t]*--[ \t]*$/im;

export const isTranscript = (head: string): boolean => HEADING.test(head);

interface Part {
  kind: string;
  firstLine: number;
  lines: string[];
}

function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const heading = HEADING.exec(line);
    if (heading?.[0] === line)
      parts.push({ kind: heading[1]!.toLowerCase(), firstLine: index + 2, lines: [] });
    else parts.at(-1)?.lines.push(line);
  });
  return parts;
}

/** Each part is an exchange of its own, since nothing says that the parts come from one call. */
export async function* readTranscript(
  text: string,
  options: CaptureOptions,
): AsyncGenerator<Exchange> {
  for (const { kind, firstLine, lines } of partsOf(text)) {
    // The heading that follows ends the last event as well as a blank line would.
    const body = `${lines.join("\n").trimEnd()}\n\n`;
    if (kind === "streaming") {
      yield* readSse([Buffer.from(body)], options, firstLine);
    } else if (kind === "non-streaming") {
      const outcome = await readMessage(body);
      yield {
        reply: { form: "body", outcome },
        diagnostics: locateInBody(outcome.diagnostics, body, firstLine),
      };
    } else {
      yield readRequest(body, firstLine);
    }
  }
}

function readRequest(body: string, firstLine: number): Exchange {
  try {
    return { request: JSON.parse(body), diagnostics: [] };
  } catch {
    const message = "Found a request that is not JSON; expected one JSON object.";
    return {
      diagnostics: locateInBody(
        [{ rule: "malformed-json", severity: "error", message }],
        body,
        firstLine,
      ),
    };
  }
}
