import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { HttpExchange } from "#capture";
import type { Json } from "../../json.js";
import { objectOf, parsed } from "../values.js";
import type { Protocol } from "./protocol.js";

/** A gateway's HTTP client may throw away what it has not yet read when a connection fails. */
const TIME_TO_READ = 40;

/** One request of the gateway to the upstream, and the means to answer it. A gateway that retries makes several. */
export class UpstreamAttempt {
  readonly protocol: Protocol;
  readonly headers: IncomingMessage["headers"];
  readonly body: Json;
  readonly wantsStream: boolean;
  /** Whether the response is over, or its connection has closed. */
  isClosed = false;
  /** What the upstream did wrong on purpose, as the rest of a sentence. */
  account = "";

  readonly #response: ServerResponse;
  readonly #startedAt = new Date();
  readonly #request: HttpExchange["request"];
  readonly #written: Buffer[] = [];
  #head: { status: number; headers: [string, string][] } | undefined;

  constructor(
    protocol: Protocol,
    request: IncomingMessage,
    body: Buffer,
    response: ServerResponse,
  ) {
    this.protocol = protocol;
    this.headers = request.headers;
    this.body = objectOf(parsed(body));
    this.wantsStream = this.body.stream === true;
    this.#response = response;
    this.#request = {
      method: "POST",
      url: `http://127.0.0.1:${request.socket.localPort}${request.url}`,
      headers: Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
      body,
    };
    response.once("close", () => (this.isClosed = true));
  }

  /** Sends the head. By default it is that of the form that was asked for. */
  begin(status = 200, more: Record<string, string> = {}): void {
    const isStream = this.wantsStream && status === 200;
    const type = isStream ? "text/event-stream; charset=utf-8" : "application/json";
    const headers = { "content-type": type, ...more };
    this.#head = { status, headers: Object.entries(headers) };
    this.#response.writeHead(status, headers).flushHeaders();
  }

  write(...chunks: (string | Uint8Array)[]): void {
    if (this.isClosed) return;
    for (const chunk of chunks) {
      this.#written.push(Buffer.from(chunk));
      this.#response.write(chunk);
    }
  }

  end(...chunks: (string | Uint8Array)[]): void {
    this.write(...chunks);
    this.#response.end();
  }

  /** Closes the connection in the middle of the response. */
  async drop(): Promise<void> {
    await sleep(TIME_TO_READ);
    this.#response.destroy();
  }

  get recorded(): HttpExchange {
    return {
      startedAt: this.#startedAt,
      durationMs: Date.now() - this.#startedAt.getTime(),
      request: this.#request,
      response: this.#head && { ...this.#head, body: Buffer.concat(this.#written) },
      comment: this.account ? `The upstream ${this.account}.` : undefined,
    };
  }
}
