/** Tells a capture's format from its content. */
import type { CaptureOptions } from "./exchange.js";
import { isEventStream, readEventStream } from "./formats/bedrock.js";
import { dialectOf, readCassette } from "./formats/cassette.js";
import type { Document } from "./formats/document.js";
import { isHttpDump, readHttpDump } from "./formats/http-dump.js";
import { recogniseJson } from "./formats/json-file.js";
import { formatOfLines, readJsonLines } from "./formats/json-lines.js";
import { isSse, readSse } from "./formats/sse.js";
import { isTranscript, readTranscript } from "./formats/transcript.js";
import type { Found, Reading, Recognised } from "./found.js";
import { once, readWhole } from "./input/peek.js";
import type { Input } from "./input/prepare.js";
import { bytesOf, checkUtf8 } from "./input/utf8.js";
import { WHOLE_FILE_BYTES } from "./limits.js";

const YAML_CASSETTE = /^(- )?((http_)?interactions|when|request)\s*:\s*(#.*|\[.*|&\w+\s*)?$/m;
const YAML_ALIASES = /^[\w-]+: +&\w/m;
/** What the start of a JSON capture is sure to mention. */
const JSON_HINT =
  /"(log|\w*interactions|request|scope|messages|max_tokens|model|type|content|custom_id)"/;

export async function recognise(
  input: Input,
  reading: Reading,
  options: CaptureOptions,
): Promise<Recognised | undefined> {
  const { head, chunks } = input;
  const { expectStream = false } = options;
  const isExpected = !options.mayBeUnrelated || expectStream;
  const text = async (limit: number): Promise<string> =>
    checkUtf8(await readWhole(chunks, limit), reading).toString();

  if (isEventStream(head)) {
    const found = await readEventStream(
      await readWhole(chunks, WHOLE_FILE_BYTES),
      reading,
      expectStream,
    );
    return found.length > 0 ? { format: "bedrock", found } : undefined;
  }
  if (isHttpDump(head))
    return {
      format: "http",
      found: readHttpDump(await readWhole(chunks, WHOLE_FILE_BYTES), reading, isExpected),
    };
  if (isSse(head)) return { format: "sse", found: readSse(chunks, reading, 1, input.title) };
  const ofLines = isTranscript(head) ? undefined : formatOfLines(head, isExpected);
  if (ofLines) return { format: ofLines, found: readJsonLines(chunks, reading) };

  if (/^\s*[{[]/.test(head) && (isExpected || JSON_HINT.test(head))) {
    const json = await text(WHOLE_FILE_BYTES);
    const recognised = await recogniseJson(json, reading, isExpected && !expectStream);
    return (
      recognised ??
      (expectStream
        ? { format: "sse", found: readSse(once(bytesOf(json, reading)), reading) }
        : undefined)
    );
  }
  if (isTranscript(head))
    return { format: "transcript", found: readTranscript(await text(WHOLE_FILE_BYTES), reading) };
  if (YAML_CASSETTE.test(head) || (isExpected && YAML_ALIASES.test(head))) {
    const yaml = await text(WHOLE_FILE_BYTES);
    // Workflow and settings files have such keys too.
    const isWorthParsing =
      isExpected || /^(http_)?interactions\s*:|\/v1\/messages|anthropic/m.test(yaml);
    return isWorthParsing ? recogniseYaml(yaml, reading) : undefined;
  }
  if (expectStream || (isExpected && /^event: ?message_start/m.test(head)))
    return { format: "sse", found: readSse(chunks, reading, 1, input.title) };

  // Reading to the end tells a decompression bomb from a file that is merely not a capture.
  if (isExpected && input.wasCompressed) for await (const _ of chunks);
  return undefined;
}

async function recogniseYaml(text: string, reading: Reading): Promise<Recognised | undefined> {
  // The large libraries are loaded only for the files that need them.
  const { yamlDocuments } = await import("./formats/yaml.js");
  const documents = yamlDocuments(text.replace(/^```\s*$/m, ""));
  const format = documents.map(({ value }) => dialectOf(value)?.format).find(Boolean);
  return format ? { format, found: readDocuments(documents, reading) } : undefined;
}

async function* readDocuments(documents: Document[], reading: Reading): AsyncGenerator<Found> {
  for (const document of documents) {
    const dialect = dialectOf(document.value);
    if (dialect) yield* readCassette(document, dialect, reading);
  }
}
