/** The server behind the gateway. Exchanges run side by side, so it tells them apart by a mark in their text. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { ProbeError } from "../diagnostic.js";
import { UpstreamAttempt } from "./attempt.js";
import type { Protocol } from "./protocol.js";

const HOST = "127.0.0.1";
const MARK = /ref\d{12}/;
const LARGEST_REQUEST = 4 * 2 ** 20;

export const newMark = (): string => `ref${Math.random().toFixed(12).slice(2)}`;

interface Expected {
  answer(attempt: UpstreamAttempt): void;
  isReached: boolean;
}

export class Upstream {
  readonly protocol: Protocol;
  /** The last request to a path that is not served. It tells of a gateway that is set up wrongly. */
  stray: string | undefined;

  readonly #expected = new Map<string, Expected>();
  readonly #server = createServer((request, response) => {
    this.#receive(request, response).catch(() => response.destroy());
  });

  constructor(protocol: Protocol) {
    this.protocol = protocol;
    // Or a gateway could send on a connection just as it is being closed for idleness.
    this.#server.keepAliveTimeout = 0;
  }

  get url(): string {
    return `http://${HOST}:${(this.#server.address() as AddressInfo).port}`;
  }

  async listen(port: number): Promise<void> {
    await once(this.#server.listen(port, HOST), "listening").catch(
      ({ code }: NodeJS.ErrnoException) => {
        throw new ProbeError(`cannot play the upstream on port ${port} (${code})`);
      },
    );
  }

  async close(): Promise<void> {
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }

  /** Gives `answer` each request that has this mark, until the function that it returns is called. */
  expect(mark: string, answer: Expected["answer"]): () => void {
    this.#expected.set(mark, { answer, isReached: false });
    return () => this.#expected.delete(mark);
  }

  /** A request that has lost its mark is taken for that of the latest exchange that still lacks one. */
  #expectedFor(body: string): Expected | undefined {
    const mark = MARK.exec(body)?.[0];
    if (mark) return this.#expected.get(mark);
    const all = [...this.#expected.values()];
    return all.findLast(({ isReached }) => !isReached) ?? all.at(-1);
  }

  async #receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const chunks: Buffer[] = [];
    let room = LARGEST_REQUEST;
    for await (const chunk of request as AsyncIterable<Buffer>) {
      if ((room -= chunk.length) < 0) return void response.destroy();
      chunks.push(chunk);
    }
    const body = Buffer.concat(chunks);
    const attempt = new UpstreamAttempt(this.protocol, request, body, response);
    const target = `${request.method} ${request.url?.split("?")[0]}`;
    const isServed = target === `POST ${this.protocol.path}`;
    if (!isServed) this.stray = target;

    const expected = isServed ? this.#expectedFor(body.toString()) : undefined;
    if (expected) {
      expected.isReached = true;
      return expected.answer(attempt);
    }
    attempt.begin(404);
    attempt.end(JSON.stringify(this.protocol.errorBody(404, "The probe expects no such request.")));
  }
}
