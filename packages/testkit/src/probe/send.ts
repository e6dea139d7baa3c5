/** One HTTP request to the server, in bounded time and memory. */
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import type { HttpExchange } from "#capture";
import { seconds } from "./diagnostic.js";

const MOST_MIB = 4;
/** A server that keeps sending is given this many timeouts in all. */
const TIMEOUTS_IN_ALL = 3;
const AS_FETCH_SENDS = { accept: "*/*", "accept-encoding": "gzip, deflate", "user-agent": "node" };

export interface Ending {
  /**
   * `broke`: the connection failed after it was made. `down`: it could not be made. `left`: the probe
   * closed it, as the scenario demands.
   */
  kind: "ended" | "broke" | "left" | "down" | "hung" | "flooded";
  /** What the server did, as the rest of a sentence. */
  account: string;
}

export class Sending {
  readonly done: Promise<{ http: HttpExchange; ending: Ending }>;

  readonly #chunks: Uint8Array[] = [];
  readonly #abort = new AbortController();
  readonly #timeout: number;
  readonly #idle: NodeJS.Timeout;
  #size = 0;

  /** `timeout` is the longest silence, in milliseconds. */
  constructor(url: string, headers: Headers, body: string, timeout: number) {
    this.#timeout = timeout;
    this.#idle = setTimeout(
      () => this.#stop("hung", `sent nothing for ${seconds(timeout)}`),
      timeout,
    );
    this.done = this.#send(url, headers, body);
  }

  /** The bytes of the body that have come so far. */
  get received(): Buffer {
    return Buffer.concat(this.#chunks);
  }

  /** Whether a piece of some block has come. */
  get hasContent(): boolean {
    return this.received.includes("content_block_delta");
  }

  /** The server has shown a sign of life, so its silence is counted anew. */
  keepWaiting(): void {
    this.#idle.refresh();
  }

  leave(): void {
    this.#stop("left", "was left by the client");
  }

  #stop(kind: Ending["kind"], account: string): void {
    this.#abort.abort({ kind, account } satisfies Ending);
  }

  async #send(url: string, headers: Headers, body: string): Sending["done"] {
    const exchange: HttpExchange = {
      startedAt: new Date(),
      durationMs: 0,
      request: { method: "POST", url, headers: [...headers], body: Buffer.from(body) },
    };
    const longest = TIMEOUTS_IN_ALL * this.#timeout;
    const deadline = setTimeout(
      () => this.#stop("hung", `had not ended its reply after ${seconds(longest)}`),
      longest,
    );
    const { signal } = this.#abort;
    let ending: Ending = { kind: "ended", account: "ended its reply" };
    let response: http.IncomingMessage | undefined;
    // Not `fetch`, which on Node 20 can wait for ever on a body that is wrongly compressed.
    const { request, Agent } = url.startsWith("https:") ? https : http;
    const agent = new Agent({ keepAlive: true });
    try {
      const all = { ...AS_FETCH_SENDS, ...Object.fromEntries(headers) };
      const sent = request(url, { method: "POST", headers: all, agent, signal }).end(body);
      [response] = (await once(sent, "response")) as [http.IncomingMessage];
      // From here on, the response has the same error.
      sent.on("error", () => {});
      this.keepWaiting();
      for await (const chunk of decoded(response)) {
        this.#take(chunk as Buffer);
        signal.throwIfAborted();
      }
      signal.throwIfAborted();
    } catch (error) {
      ending = signal.aborted ? (signal.reason as Ending) : endingOf(error, response !== undefined);
    }
    agent.destroy();
    clearTimeout(deadline);
    clearTimeout(this.#idle);

    exchange.durationMs = Date.now() - exchange.startedAt.getTime();
    exchange.response = response && {
      status: response.statusCode!,
      // The body has been decoded.
      headers: Object.entries(response.headersDistinct)
        .filter(([name]) => name !== "content-encoding")
        .map(([name, values]) => [name, values!.join(", ")]),
      body: this.received,
    };
    exchange.clientLeft = ending.kind === "left";
    if (ending.kind !== "ended") exchange.comment = `The server ${ending.account}.`;
    return { http: exchange, ending };
  }

  #take(chunk: Uint8Array): void {
    this.keepWaiting();
    this.#size += chunk.length;
    if (this.#size <= MOST_MIB * 2 ** 20) this.#chunks.push(chunk);
    else this.#stop("flooded", `sent more than the limit of ${MOST_MIB} MiB`);
  }
}

function decoded(response: http.IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "";
  if (!/^(gzip|deflate|br)$/.test(encoding)) return response;
  return pipeline(response, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}

function endingOf(error: unknown, hasResponded: boolean): Ending {
  const { code, message } = error as NodeJS.ErrnoException;
  const why = code ?? message;
  if (why.startsWith("Z_"))
    return { kind: "broke", account: "sent a body that does not fit its Content-Encoding" };
  return hasResponded || ["ECONNRESET", "EPIPE"].includes(why)
    ? { kind: "broke", account: `broke the connection (${why})` }
    : { kind: "down", account: `cannot be reached (${why})` };
}
