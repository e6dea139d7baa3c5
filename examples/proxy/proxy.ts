/** A proxy that hands each reply on untouched, and reports what it folds to. */
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { TapStream, type Outcome } from "deltafold";

const SENT_ON = /^(x-api-key|authorization|anthropic-.*|content-type)$/;
const SENT_BACK = /^(content-type|request-id|retry-after.*|x-should-retry|anthropic-.*)$/;

export function createProxy(upstream: string, onOutcome: (outcome: Outcome) => void): Server {
  async function relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path, query = ""] = (request.url ?? "").split("?");
    if (request.method !== "POST" || path !== "/v1/messages")
      return void response.writeHead(404).end();

    const left = new AbortController();
    response.once("close", () => left.abort());
    const headers = Object.entries(request.headers).flatMap(([name, value]): [string, string][] =>
      SENT_ON.test(name) ? [[name, String(value)]] : [],
    );
    const body = new Uint8Array(await buffer(request));
    const reply = await fetch(`${upstream}${path}?${query}`, {
      method: "POST",
      headers,
      body,
      signal: left.signal,
    });

    response.writeHead(
      reply.status,
      [...reply.headers].filter(([name]) => SENT_BACK.test(name)),
    );
    await pipeline(
      reply.body?.pipeThrough(new TapStream({ response: reply, signal: left.signal, onOutcome })) ??
        [],
      response,
    );
  }

  // A broken reply breaks the client's connection too, so that it never looks finished.
  return createServer(
    (request, response) => void relay(request, response).catch(() => response.destroy()),
  );
}
