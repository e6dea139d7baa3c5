/** Responses with their status line and headers, as `curl -i` writes them, one or several. */
import type { Found, Reading } from "../found.js";
import { decompressBody } from "../input/decompress.js";
import { at, tryParse } from "../json.js";
import { LineIndex } from "../text/line-index.js";
import { looksLikeReply, readReplyBody } from "./bodies.js";
import { isEventStream } from "./bedrock.js";

/** A JSON body has no last line end, so the next status line may follow its brace. */
const HEAD =
  /(?<=^|[\r\n}])HTTP\/[\d.]+ (\d{3})\b[^\r\n"]*(?:\r\n|\r|\n|$)((?:[^\r\n]+(?:\r\n|\r|\n|$))*)(?:\r\n|\r|\n)?/g;

export const isHttpDump = (head: string): boolean => /^\s*HTTP\/[\d.]+ \d{3}\b/.test(head);

export async function* readHttpDump(
  file: Buffer,
  reading: Reading,
  isKnown: boolean,
): AsyncGenerator<Found> {
  const text = file.toString("latin1");
  const lines = new LineIndex(text);
  const heads = [...text.matchAll(HEAD)];
  for (const [position, head] of heads.entries()) {
    const [whole, code, headerLines = ""] = head;
    const headers = [...headerLines.matchAll(/^([^:\r\n]+):(.*)$/gm)].map(
      ([, name, value]): [string, string] => [name!.toLowerCase(), value!.trim()],
    );
    reading.secrets.learnHeaders(headers);

    const [start, next] = [head.index + whole.length, heads[position + 1]];
    const status = Number(code);
    // `100 Continue`, a proxy's greeting and a redirect each come before the real response.
    if (
      next &&
      status < 400 &&
      (status >= 300 || (next.index === start && !new Map(headers).has("content-type")))
    )
      continue;

    const bytes = decompressBody(
      file.subarray(start, next?.index),
      new Map(headers).get("content-encoding"),
    );
    const body = bytes.toString();
    const isOurs =
      looksLikeReply(body) ||
      isEventStream(body) ||
      at(tryParse(body), "type") === "error" ||
      /^anthropic-/im.test(headerLines);
    // A proxy's error page does not say which API stood behind it.
    const isProxyError = status >= 500 || (status >= 400 && tryParse(body) === undefined);
    if (isOurs || isProxyError || isKnown)
      yield* readReplyBody({ bytes, status, headers, firstLine: lines.lineAt(start) + 1 }, reading);
    else reading.skip();
  }
}
