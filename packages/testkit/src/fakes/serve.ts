import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Responder, type Answers, type RecordedRequest, type Transmission } from "./answer.js";

/** The running server that `serve` gives. Close it when the test ends. */
export interface MockServer {
  /** The base URL to give a client. */
  url: string;
  requests: RecordedRequest[];
  /** Stops the server, and breaks any connection that is still open. */
  close(): Promise<void>;
}

const HOST = "127.0.0.1";

/** Plays the Messages API over HTTP on 127.0.0.1. By default it takes any free port. */
export async function serve(
  answers: Answers,
  { port = 0 }: { port?: number | undefined } = {},
): Promise<MockServer> {
  const responder = new Responder(answers);
  const server = createServer((request, response) => {
    answer(responder, request, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      const body = {
        type: "error",
        error: { type: "api_error", message: `The fake failed: ${String(error)}` },
      };
      response.writeHead(500, { "content-type": "application/json" }).end(JSON.stringify(body));
    });
  });
  await once(server.listen(port, HOST), "listening");
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    requests: responder.requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function answer(
  responder: Responder,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const gone = new AbortController();
  response.once("close", () => gone.abort());
  const headers = Object.fromEntries(
    Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
  );
  const head = {
    url: `http://${HOST}:${request.socket.localPort}${request.url}`,
    method: request.method ?? "",
    headers,
  };
  await send(await responder.respond(head, await text(request)), response, gone.signal);
}

async function send(
  { status, headers, chunks, delay, ending }: Transmission,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<void> {
  response.writeHead(status, headers).flushHeaders();
  for (const chunk of chunks) {
    if (delay > 0) await sleep(delay, undefined, { signal });
    signal.throwIfAborted();
    await new Promise((written) => response.write(chunk, written));
  }
  if (ending === "close") response.end();
  // Closing in order, and not with a reset, lets what was written arrive before the failure.
  if (ending === "drop") response.socket?.destroySoon();
}
