/** Prose, then parts headed `-- request --`, `-- streaming --` and `-- non-streaming --`. */
import type { Found, Reading } from "../found.js";
import { once } from "../input/peek.js";
import { bytesOf } from "../input/utf8.js";
import { inJson } from "../locate.js";
import { readJsonReply, readRequest } from "./bodies.js";
import { readSse } from "./sse.js";

/** Editors turn two hyphens into a dash. */
const HEADING = /^\s*(?:--|[–—])\s*(request|streaming|non-streaming)\s*(?:--|[–—])\s*$/i;
const FENCE = /^```\w*\s*$/;

const linesIn = (text: string): string[] => text.split(/\r\n|\r|\n/);

export const isTranscript = (head: string): boolean =>
  linesIn(head).some((line) => HEADING.test(line));

interface Part {
  kind: string;
  firstLine: number;
  lines: string[];
}

function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  linesIn(text).forEach((line, index) => {
    const kind = HEADING.exec(line)?.[1]!.toLowerCase();
    if (kind) parts.push({ kind, firstLine: index + 2, lines: [] });
    else parts.at(-1)?.lines.push(FENCE.test(line) ? "" : line);
  });
  return parts;
}

/** Each part is an exchange of its own, since nothing says that the parts come from one call. */
export async function* readTranscript(text: string, reading: Reading): AsyncGenerator<Found> {
  let context: Pick<Found, "context"> = {};
  for (const { kind, firstLine, lines } of partsOf(text)) {
    // The heading that follows ends the last event as well as a blank line would.
    const body = `${lines.join("\n").trimEnd()}\n\n`;
    if (kind === "streaming") {
      for await (const found of readSse(once(bytesOf(body, reading)), reading, firstLine))
        yield { ...found, ...context };
    } else if (kind === "non-streaming") {
      yield { ...(await readJsonReply(body, inJson(body, firstLine), reading)), ...context };
    } else {
      const found = readRequest(body, inJson(body, firstLine));
      context = found.request ? { context: found.request } : {};
      yield found;
    }
  }
}
