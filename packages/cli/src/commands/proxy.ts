import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { systemReason } from "../inputs.js";
import { EXIT, UsageError, type Io, type Output } from "../io.js";
import { Checker } from "../proxy/checker.js";
import { forward } from "../proxy/forward.js";
import { runBeside } from "../proxy/run-beside.js";

export interface ProxyOptions {
  port: number;
  save?: string;
  repair?: boolean;
}

/** Runs until its command exits or, with none, until Ctrl-C. */
export async function proxy(
  url: string,
  command: string[],
  { port, save, repair = false }: ProxyOptions,
  io: Io,
): Promise<number> {
  const base = baseUrl(url);
  const orRefuse =
    (what: string) =>
    (error: unknown): never => {
      throw new UsageError(`cannot ${what}: ${systemReason(error)}`);
    };
  if (save !== undefined)
    await mkdir(save, { recursive: true, mode: 0o700 }).catch(orRefuse(`save to ${save}`));

  const aside = command.length > 0 ? outOfTheWay(io.stderr) : undefined;
  const checker = new Checker(aside ? { ...io, stdout: aside, stderr: aside } : io, save);
  const open = new Set<Promise<void>>();
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    if (!request.url?.startsWith("/")) return void response.writeHead(400).end();
    const done = forward(request, response, base, repair).then((seen) => {
      if (seen) checker.add(seen);
      open.delete(done);
    });
    open.add(done);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(
    orRefuse(`listen on port ${port}`),
  );
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  let code: number | undefined;
  try {
    if (command.length === 0) await untilInterrupted(io, address, base);
    else
      code = await runBeside(command, { ...io.env, ANTHROPIC_BASE_URL: address }).catch(
        orRefuse(`run ${command[0]}`),
      );
  } finally {
    server.close().closeAllConnections();
  }
  await Promise.all(open);
  const errors = await checker.end();
  aside?.release();
  return code ?? (checker.hasProblem ? EXIT.unusable : errors > 0 ? EXIT.faulty : EXIT.ok);
}

/** It does not quote the URL, which may hold a key. */
function baseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.username ||
    url.password ||
    url.search ||
    url.hash
  )
    throw new UsageError(
      "expected a base URL such as http://127.0.0.1:4000, with no password or query",
    );
  if (/\/v1(\/messages)?\/?$/.test(url.pathname))
    throw new UsageError(
      "expected a base URL without /v1 or /v1/messages, which clients add themselves",
    );
  return url;
}

async function untilInterrupted(io: Io, address: string, base: URL): Promise<void> {
  const interrupt = io.catchInterrupt?.();
  io.stdout.write(`Passing ${address} on to ${base.href}. Stop with Ctrl-C.\n`);
  await (interrupt ? once(interrupt.signal, "abort") : new Promise(() => {}));
  interrupt?.release();
}

/** The command may be drawing on the terminal, so what would go there waits until it has exited. */
function outOfTheWay(stderr: Output): Output & { release(): void } {
  let held = "";
  return {
    isTerminal: stderr.isTerminal,
    write: (text) => (stderr.isTerminal ? void (held += text) : stderr.write(text)),
    release: () => stderr.write(held),
  };
}
