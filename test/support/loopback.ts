import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Serves one test on 127.0.0.1. `closed` settles when the first request's socket has closed. */
export async function loopback(respond) {
  let noteClosed;
  const closed = new Promise((resolve) => (noteClosed = resolve));
  const server = createServer((request, response) => {
    request.socket.once("close", noteClosed);
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    respond(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}/`, closed };
}
