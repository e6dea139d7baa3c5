/** One run of a client's command, with a server of its own, so that no request outlives its process. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Json } from "../json.js";
import { LONGEST_WAIT, Output, parsePrinted, unstartable } from "./command.js";
import { start, type Ending, type Subprocess } from "./subprocess.js";

const HOST = "127.0.0.1";

/** A request for a message that has no answer yet. */
export interface HeldRequest {
  body: Json;
  response: ServerResponse;
}

export function refuse(response: ServerResponse, status: 400 | 404, message: string): void {
  const type = status === 404 ? "not_found_error" : "invalid_request_error";
  response
    .writeHead(status, { "content-type": "application/json", "x-should-retry": "false" })
    .end(JSON.stringify({ type: "error", error: { type, message } }));
}

export class ClientProcess {
  readonly output: Output;
  /** The oldest first. */
  readonly requests: HeldRequest[] = [];
  /** The method and path of the last request that was not for a message. */
  strayRequest: string | undefined;
  ending: Ending | undefined;

  readonly #server: Server;
  readonly #child: Subprocess;
  readonly #ended: Promise<unknown>;
  #failure: Error | undefined;
  #onChange = (): void => {};

  static async start(command: string[], env: NodeJS.ProcessEnv): Promise<ClientProcess> {
    // An idle connection that we closed could race with the client's next request.
    const server = createServer({ keepAliveTimeout: 0 });
    await once(server.listen(0, HOST), "listening");
    try {
      return new ClientProcess(server, command, env);
    } catch (cause) {
      server.close();
      throw unstartable(command, cause);
    }
  }

  private constructor(server: Server, command: string[], env: NodeJS.ProcessEnv) {
    this.#server = server.on("request", (request, response) => {
      this.#receive(request, response).catch(() => response.destroy());
    });
    this.#child = start(command, environmentFor(env, (server.address() as AddressInfo).port));
    this.#child.stdin.end();
    this.output = new Output(this.#child.stdout, () => this.#onChange());
    this.#ended = this.#child.ended
      .then(
        (ending) => (this.ending = ending),
        (cause: unknown) => (this.#failure = unstartable(command, cause)),
      )
      .then(() => this.#onChange());
  }

  async #receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Some clients take the base URL to hold `/v1` already.
    if (request.method !== "POST" || !/\/messages\/?(\?|$)/.test(request.url!)) {
      this.strayRequest = `${request.method} ${request.url}`;
      return refuse(response, 404, "The fuzzer answers only POST /v1/messages.");
    }
    const body = Object(parsePrinted(await text(request))?.value) as Json;
    this.requests.push({ body, response });
    this.#onChange();
  }

  /** Waits until `isDone`, or for `ms` at most, and says whether it is. */
  async until(isDone: () => unknown, ms: number): Promise<boolean> {
    await new Promise<void>((resolve) => {
      // Timers run before I/O, so after a stall of ours what has come gets one more turn.
      const timer = setTimeout(() => setImmediate(resolve), Math.min(ms, LONGEST_WAIT));
      this.#onChange = () => {
        if (!this.#failure && !isDone()) return;
        clearTimeout(timer);
        resolve();
      };
      this.#onChange();
    });
    this.#onChange = () => {};
    if (this.#failure) throw this.#failure;
    return Boolean(isDone());
  }

  takeStderr(): string {
    return this.ending?.stderr ?? this.#child.takeStderr();
  }

  async stop(): Promise<void> {
    this.#child.kill();
    this.#server.close().closeAllConnections();
    await this.#ended;
  }
}

function environmentFor(env: NodeJS.ProcessEnv, port: number): NodeJS.ProcessEnv {
  const direct = [env.no_proxy ?? env.NO_PROXY, HOST].filter(Boolean).join();
  return {
    ...env,
    // No proxy may stand between us and the client.
    NO_PROXY: direct,
    no_proxy: direct,
    // Python would hold back each line that it prints to a pipe.
    PYTHONUNBUFFERED: "1",
    ANTHROPIC_BASE_URL: `http://${HOST}:${port}`,
    ANTHROPIC_API_KEY: "made-up-by-deltafold",
  };
}
