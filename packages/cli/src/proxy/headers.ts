import type { IncomingMessage, ServerResponse } from "node:http";

export type Headers = [name: string, value: string][];

/** These describe one connection, and the proxy has two. */
const HOP_BY_HOP =
  /^(connection|keep-alive|proxy-(connection|authenticate|authorization)|te|trailer|transfer-encoding|upgrade|expect)$/i;

/** A message's headers as they were written, in their order and case, without those of its connection. */
export function endToEnd({ rawHeaders }: IncomingMessage, alsoWithout = HOP_BY_HOP): Headers {
  return rawHeaders
    .flatMap((name, at): Headers => (at % 2 === 0 ? [[name, rawHeaders[at + 1]!]] : []))
    .filter(([name]) => !HOP_BY_HOP.test(name) && !alsoWithout.test(name));
}

/** Sends them at once. `flushHeaders` would turn each byte above 127 into two. */
export function sendHeaders(response: ServerResponse): void {
  response.write(Buffer.alloc(0));
}
