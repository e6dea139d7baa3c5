/** A body as a cassette stores it: decoded, and with the way back to the lines of the file. */
import type { Locate, Reading } from "../found.js";
import { decompressBody } from "../input/decompress.js";
import { bytesOf } from "../input/utf8.js";
import { at, isObject, tryParse, type Path } from "../json.js";
import { withoutLine } from "../locate.js";
import { LineIndex } from "../text/line-index.js";
import { isEventStream } from "./bedrock.js";
import type { Side } from "./dialects.js";
import type { Document } from "./document.js";

export interface RecordedBody {
  bytes: Buffer;
  /** Moves a finding from its line in the body to its line in the file. */
  toFile: Locate;
}

/** The path of the first of these places that holds a value. */
export function firstPlace(
  document: Document,
  base: Path,
  places: string[] = [],
): Path | undefined {
  return places
    .map((place) => [...base, ...place.split(".")])
    .find((path) => (at(document.value, ...path) ?? "") !== "");
}

const isHex = (text: string): boolean =>
  text.length >= 8 && text.length % 2 === 0 && !/[^\da-f]/i.test(text);

/** The bytes that a value encodes, if it does. Polly and nock store binary as a list of chunks. */
function encodedBytes(value: unknown, isBase64: boolean): Buffer | undefined {
  if (value instanceof Uint8Array) return Buffer.from(value);
  if (typeof value === "string" && value.startsWith("base64:"))
    return Buffer.from(value.slice("base64:".length), "base64");
  const chunks: unknown[] = [
    typeof value === "string" && value.startsWith('["') ? tryParse(value) : value,
  ].flat();
  if (chunks.length === 0 || !chunks.every((chunk) => typeof chunk === "string")) return undefined;
  if (!isBase64 && !isHex(chunks.join(""))) return undefined;
  return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, isBase64 ? "base64" : "hex")));
}

/** VCR wraps a body in an object that says how it is stored. With no string in it, it is empty. */
const isEmptyWrapper = (value: unknown): boolean =>
  isObject(value) &&
  Object.keys(value).every((key) => /^(encoding|string|base64_string|file|raw_gzip)$/.test(key));

export function recordedBody(
  document: Document,
  base: Path,
  side: Side,
  contentEncoding: string | undefined,
  reading: Reading,
): RecordedBody | undefined {
  const inBase64 = firstPlace(document, base, side.base64);
  const path = inBase64 ?? firstPlace(document, base, side.body);
  const value = path && at(document.value, ...path);
  if (!path || isEmptyWrapper(value)) return undefined;

  const flagPath = firstPlace(document, base, side.base64Flag);
  const flag = flagPath && at(document.value, ...flagPath);
  const encoded = encodedBytes(value, inBase64 !== undefined || flag === true || flag === "base64");
  if (encoded) return { bytes: decompressBody(encoded, contentEncoding), toFile: withoutLine };
  // mitmproxy saves a binary body as text, with one character for each byte.
  if (typeof value === "string" && isEventStream(value) && !/[\u0100-\uFFFF]/.test(value))
    return { bytes: Buffer.from(value, "latin1"), toFile: withoutLine };
  if (typeof value === "string")
    return { bytes: bytesOf(value, reading), toFile: fromString(document, path, value) };

  const toFile: Locate = (finding) => {
    const span = document.spanAt([...path, ...(finding.path ?? [])]);
    return span ? { ...finding, line: document.lineAt(span.start) } : withoutLine(finding);
  };
  return { bytes: bytesOf(document.jsonAt(path), reading), toFile };
}

function offsetsOf(word: string, text: string): number[] {
  const offsets: number[] = [];
  for (let offset = text.indexOf(word); offset >= 0; offset = text.indexOf(word, offset + 1))
    offsets.push(offset);
  return offsets;
}

/**
 * Quoting and folding move a string's lines about, and leave its words alone. So a place is found
 * again as the same occurrence of the nearest word. Failing that, it is the string's first line.
 */
function fromString(document: Document, path: Path, body: string): Locate {
  const lines = new LineIndex(body);
  return (finding: ReturnType<Locate>) => {
    const span = document.spanAt(path);
    if (!span) return withoutLine(finding);
    const lineStart = lines.startOf((finding.line ?? 1) - 1);
    const place = lineStart + (finding.excerpt?.start ?? 0);
    const source = document.text.slice(span.start, span.end);
    const from = Math.max(lineStart, place - 40);
    const near = [
      ...body
        .slice(from, place + 40)
        .split(/[\r\n]/)[0]!
        .matchAll(/[a-z\d_]{4,}/g),
    ]
      .map(({ 0: word, index }) => ({ word, offset: from + index }))
      .toSorted((a, b) => Math.abs(a.offset - place) - Math.abs(b.offset - place));
    for (const { word, offset } of near) {
      const [inBody, inSource] = [offsetsOf(word, body), offsetsOf(word, source)];
      if (inBody.length === inSource.length)
        return {
          ...finding,
          line: document.lineAt(span.start + inSource[inBody.indexOf(offset)]!),
        };
    }
    return { ...finding, line: document.lineAt(span.start) };
  };
}
