/** Writes one stream in each capture format. An event is its JSON text, which may be broken. */
import { stringify } from "yaml";
import { URL_OF_API, bedrockFrame, har } from "./captures.js";

/** Text here has one character for each byte, so that it can hold bytes that are not UTF-8. */
export const asText = (event) => Buffer.from(JSON.stringify(event)).toString("latin1");
const bytes = (text) => Buffer.from(text, "latin1");
const nameOf = (event) =>
  /^\{"type":"(?!stream_event)(\w+)"/.exec(event)?.[1] ?? "content_block_delta";
const sse = (events) =>
  events.map((event) => `event: ${nameOf(event)}\ndata: ${event}\n\n`).join("");
const enveloped = (event) => `{"type":"stream_event","session_id":"s","event":${event}}\n`;

export const carriers = {
  sse: (events) => bytes(sse(events)),
  http: (events) => bytes(`HTTP/2 200\r\ncontent-type: text/event-stream\r\n\r\n${sse(events)}`),
  transcript: (events) => bytes(`-- streaming --\n${sse(events)}`),
  "json-lines": (events) => bytes(events.map((event) => `${event}\n`).join("")),
  "claude-code": (events) =>
    bytes(`{"type":"system","session_id":"s"}\n${events.map(enveloped).join("")}`),
  bedrock: (events) => Buffer.concat(events.map((event) => bedrockFrame(bytes(event)))),
  har: (events) => bytes(har({ reply: sse(events) })),
  "har in base64": (events) =>
    bytes(har({ reply: bytes(sse(events)).toString("base64"), content: { encoding: "base64" } })),
  vcr: (events) =>
    bytes(
      stringify(
        {
          interactions: [
            {
              request: { method: "POST", uri: URL_OF_API },
              response: { status: { code: 200 }, body: { string: bytes(sse(events)) } },
            },
          ],
        },
        { customTags: ["binary"] },
      ),
    ),
  log: (events) => bytes(sse(events).replace(/^/gm, "app | ")),
  "chunks in a log": (events) =>
    bytes(
      sse(events)
        .match(/[^]{1,90}/g)
        .map((chunk) => `{"chunk":"${bytes(chunk).toString("base64")}"}\n`)
        .join(""),
    ),
  "curl -v": (events) =>
    bytes(`> POST /v1/messages HTTP/2\r\n>\r\n< HTTP/2 200\r\n<\r\n${sse(events)}`),
  nock: (events) =>
    bytes(
      JSON.stringify([
        { scope: "a", method: "POST", path: "/v1/messages", status: 200, response: sse(events) },
      ]),
    ),
};
