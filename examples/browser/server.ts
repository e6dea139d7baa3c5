/** Serves the page and core, and passes the page's request on. Keys stay on such a server. */
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { createProxy } from "../proxy/proxy.js";

const CORE = new URL(".", import.meta.resolve("deltafold"));

export function createPageServer(upstream: string): Server {
  const proxy = createProxy(upstream, () => {});
  return createServer((request, response) => {
    if (request.method === "POST") return void proxy.emit("request", request, response);
    const script = /^\/core\/((chunks\/)?\w+\.js)$/.exec(request.url ?? "")?.[1];
    readFile(script ? new URL(script, CORE) : new URL("index.html", import.meta.url)).then(
      (file) =>
        response
          .writeHead(200, { "content-type": script ? "text/javascript" : "text/html" })
          .end(file),
      () => response.writeHead(404).end(),
    );
  });
}
