import type { IncomingMessage, ServerResponse } from "node:http";
import { PassThrough, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { relay } from "#core";
import { endToEnd } from "./headers.js";

/** Sends the upstream's stream to the client through `relay`. */
export function repair(message: IncomingMessage, response: ServerResponse): void {
  const [status, kept] = [message.statusCode!, endToEnd(message, /^(content-.*|etag)$/i)];
  // The relay lets go of its source at the first fault. That must not look like the upstream's doing.
  const body = message.pipe(new PassThrough());
  message.once("error", () => body.end());
  const upstream = { status, headers: new Headers(kept), body: Readable.toWeb(body) };
  const repaired = relay(upstream as unknown as Response);

  const others = kept.filter(([name]) => !repaired.headers.has(name));
  response.writeHead(repaired.status, [...others, ...repaired.headers].flat()).flushHeaders();
  pipeline(repaired.body!, response).catch(() => response.destroy());
}
