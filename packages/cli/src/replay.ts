/** Captured responses as a fake server's answers. */
import { validateHeaderName, validateHeaderValue } from "node:http";
import type { Exchange, RecordedResponse, Reply } from "#capture";
import type { Answer, Answers } from "#testkit";
import { open, repliesIn } from "./inputs.js";
import type { Io } from "./io.js";

/** These describe the first connection, or bytes that have since been decoded. */
const OUTDATED =
  /^(content-(length|encoding|md5|digest)|transfer-encoding|connection|keep-alive|trailer|upgrade)$/;
/** These would lead a client to the real server, or give it someone's session. */
const UNSAFE = /^(location|alt-svc|set-cookie)$/;

/** Recorders also list HTTP/2's `:status`, and values that HTTP cannot carry. */
function canBeSent(name: string, value: string): boolean {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
    return !OUTDATED.test(name) && !UNSAFE.test(name);
  } catch {
    return false;
  }
}

export interface Recording extends Pick<Exchange, "request"> {
  reply: Reply;
  response: RecordedResponse;
}

/** The response as it was captured, unless the request asks for the other form and there is one. */
function answerFor({ request, reply, response }: Recording, streams: boolean): Answer {
  const { form, outcome } = reply;
  const { body, status = 200 } = response;
  const isStream = form === "stream";
  const { "content-type": type = isStream ? "text/event-stream" : "application/json", ...headers } =
    Object.fromEntries(new Headers(response.headers.filter((header) => canBeSent(...header))));

  const wasAskedSo = (request as { stream?: unknown } | undefined)?.stream === streams;
  if (streams !== isStream && !wasAskedSo) {
    if (isStream && (outcome.message || /event-stream/i.test(type)))
      return { chunks: body, headers };
    if (outcome.status === "complete") return { message: outcome.message, headers };
  }
  // An error that was saved without its status gets the one that its type stands for.
  if (!isStream && outcome.status === "failed" && response.status === undefined)
    return { body, headers, error: outcome.error };
  return {
    body,
    status: status >= 200 && status < 1000 ? status : 200,
    headers: { ...headers, "content-type": type },
  };
}

export async function* recordingsIn(path: string, io: Io): AsyncGenerator<Recording> {
  const capture = await open(path, io, { keepResponses: true });
  for await (const { request, reply } of repliesIn(capture, path))
    if (reply.response) yield { request, reply, response: reply.response };
}

/** Gives the recordings in turn, and repeats the last. */
export function replay(recordings: Recording[], delay = 0): Answers {
  let turn = 0;
  return ({ body }) => {
    const recording = recordings[Math.min(turn++, recordings.length - 1)]!;
    return { ...answerFor(recording, body.stream === true), delay };
  };
}
