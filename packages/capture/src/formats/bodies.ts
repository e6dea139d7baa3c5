/** One request or reply body, whatever file it came in. */
import { fold, readMessage } from "#core";
import type { RecordedResponse, Reply } from "../exchange.js";
import { diagnostic, type Found, type Locate, type Reading } from "../found.js";
import { once } from "../input/peek.js";
import { bytesOf, unrepeated } from "../input/utf8.js";
import { at, tryParse } from "../json.js";
import { inJson } from "../locate.js";
import { isEventStream, readEventStream } from "./bedrock.js";
import { fromGoDump, isGoDump } from "./go-dump.js";
import { framesIn } from "./recording.js";
import { readSse } from "./sse.js";

export function readRequest(text: string, locate: Locate): Found {
  const body = tryParse(text);
  if (body !== undefined) return { request: { body, locate }, findings: [] };
  const message = "Found a request that is not JSON; expected one JSON object.";
  return { findings: [locate(diagnostic("error", "malformed-json", message))] };
}

/** A non-streaming reply: a message, an error, or a Go struct dump. */
export async function readJsonReply(
  body: string | Buffer,
  locate: Locate,
  reading: Reading,
): Promise<Found> {
  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const recorded = (sent: Buffer): Pick<Reply, "response"> =>
    reading.keepResponses ? { response: { headers: [], body: [sent] } } : {};
  const bytes = typeof body === "string" ? bytesOf(body, reading) : body;
  const outcome = await readMessage(bytes);
  // A body that passes a limit may be too deep to walk.
  const value = outcome.diagnostics.some(({ rule }) => rule.startsWith("limit-"))
    ? undefined
    : tryParse(text);
  if (!isGoDump(value))
    return {
      reply: { form: "body", outcome, locate, ...recorded(bytes) },
      findings: unrepeated(outcome.diagnostics, reading).map(locate),
    };

  const { json, faults } = fromGoDump(text);
  const wireForm = bytesOf(json, reading);
  const converted = await readMessage(wireForm);
  const notice = diagnostic(
    "warning",
    "go-struct-dump",
    "Found a dump of the Go SDK's struct, and turned it into wire form; expected the API's own JSON.",
  );
  return {
    reply: { form: "body", outcome: converted, fromGoDump: true, locate, ...recorded(wireForm) },
    findings: [notice, ...faults, ...unrepeated(converted.diagnostics, reading)].map(locate),
  };
}

async function readErrorReply(text: string, status: number, locate: Locate): Promise<Found> {
  const body = text.trimStart().startsWith("event:") ? await fold(text) : await readMessage(text);
  const message = `Found status ${status} with ${text.trim() === "" ? "no body" : "a body that is no error"}; expected the API's error body.`;
  const passedLimit = body.diagnostics.find(({ rule }) => rule.startsWith("limit-"));
  // A body that passes a limit may be too deep to walk.
  const outcome = await fold(new Response(status === 304 || passedLimit ? null : text, { status }));
  const findings =
    body.status === "failed"
      ? []
      : [locate(passedLimit ?? diagnostic("error", "not-an-api-error", message))];
  const page = body.status !== "failed" && { isErrorPage: true as const };
  return { reply: { form: "body", outcome, locate, ...page }, findings };
}

export interface ReplyBody {
  bytes: Buffer;
  status?: number | undefined;
  headers: RecordedResponse["headers"];
  firstLine?: number;
}

/** The replies in the body of a response from the Messages API. There is always at least one. */
export async function* readReplyBody(body: ReplyBody, reading: Reading): AsyncGenerator<Found> {
  let isFirst = true;
  for await (const found of repliesIn(body, reading)) {
    if (found.reply) found.reply.head = { status: body.status, headers: body.headers };
    if (found.reply && reading.keepResponses)
      found.reply.response = isFirst ? responseOf(body, found.reply) : undefined;
    isFirst = false;
    yield found;
  }
}

function responseOf({ bytes, status, headers }: ReplyBody, first: Reply): RecordedResponse {
  const isReframed = first.form === "stream" && isEventStream(bytes.toString("latin1", 0, 200));
  if (first.response && (isReframed || first.fromGoDump))
    return Object.assign(first.response, {
      status,
      headers: headers.filter(([name]) => name !== "content-type"),
    });
  return { status, headers, body: first.form === "stream" ? framesIn(bytes) : [bytes] };
}

async function* repliesIn(
  { bytes, status = 200, firstLine = 1 }: ReplyBody,
  reading: Reading,
): AsyncGenerator<Found> {
  const text = new TextDecoder().decode(bytes);
  const locate = inJson(text, firstLine);
  if (status >= 300 && status < 600) yield await readErrorReply(text, status, locate);
  else if (isEventStream(text)) yield* await readEventStream(bytes, reading, true);
  else if (/^\s*[{[]/.test(text)) yield await readJsonReply(bytes, locate, reading);
  else yield* readSse(once(bytes), reading, firstLine);
}

/** Whether a body, whole or not, looks like a reply of this API. */
export const looksLikeReply = (text: string): boolean =>
  /"message_start"|"type"\s*:\s*"message"[^]*"stop_reason"|"stop_reason"[^]*"type"\s*:\s*"message"|"id"\s*:\s*"msg_\w+",\s*"type"\s*:\s*"message",\s*"role"/.test(
    text.slice(0, 65_536),
  );

export const isMessage = (value: unknown): boolean =>
  at(value, "type") === "message"
    ? at(value, "role") === "assistant" && (at(value, "usage") ?? at(value, "model")) !== undefined
    : at(value, "stop_reason") !== undefined && Array.isArray(at(value, "content"));
