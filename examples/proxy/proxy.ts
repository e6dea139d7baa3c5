/** A proxy for a Messages upstream. It mends each stream's form, and reports what each reply folds to. */
import { TapStream, relay, type Outcome } from "deltafold";

const SENT_ON = /^(x-api-key|authorization|anthropic-.*|content-type)$/;
const SENT_BACK = /^(content-type|request-id|retry-after.*|x-should-retry|anthropic-ratelimit-.*)$/;

const only = (headers: Headers, names: RegExp): [string, string][] =>
  [...headers].filter(([name]) => names.test(name));

const refusal = (status: number, type: string, message: string): Response =>
  Response.json({ type: "error", error: { type, message } }, { status });

export async function proxy(
  request: Request,
  upstream: string,
  onOutcome: (outcome: Outcome) => void,
): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  if (request.method !== "POST" || pathname !== "/v1/messages")
    return refusal(404, "not_found_error", "Only POST /v1/messages is served.");

  const { signal } = request;
  const [headers, body] = [only(request.headers, SENT_ON), await request.text()];
  const init = { method: "POST", headers, body, signal, redirect: "manual" } as const;
  const reply = await fetch(upstream + pathname + search, init).catch(() => undefined);
  if (!reply) return refusal(502, "api_error", "The upstream cannot be reached.");
  if (!reply.ok || asksForStream(body)) return relay(reply, { signal, onOutcome });

  const watched = reply.body?.pipeThrough(new TapStream({ response: reply, signal, onOutcome }));
  return new Response(watched, { headers: only(reply.headers, SENT_BACK) });
}

function asksForStream(body: string): boolean {
  try {
    return (JSON.parse(body) as { stream?: unknown }).stream === true;
  } catch {
    return false;
  }
}
