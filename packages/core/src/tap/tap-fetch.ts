import type { CheckOptions } from "../options.js";
import type { Outcome } from "../outcome.js";
import { Tap } from "./tap.js";

export interface TapFetchOptions extends CheckOptions {
  /** Called once for each reply, when it has been read. If it throws, the body fails with that. */
  onOutcome: (outcome: Outcome, call: { url: string; response: Response }) => void;
}

/** The first-party path, which gateways share; then Vertex's; then Bedrock's non-streaming one. */
const MESSAGES_URL =
  /(\/v1\/messages\/?|\/anthropic\/models\/(?!count-tokens)[^/]+:(streamR|r)awPredict|\/model\/[^/]*anthropic\.claude-(?!v|instant)[^/]*\/invoke)$/;

/** A `fetch` that checks the Messages API's replies as its caller reads them, and changes nothing. */
export function tapFetch(inner: typeof fetch, options: TapFetchOptions): typeof fetch {
  return async (input, init) => {
    const original = await inner(input, init);
    const request =
      typeof input === "object" && "url" in input ? input : { url: String(input), method: "GET" };
    const { url } = request;
    const isReply =
      (init?.method ?? request.method).toUpperCase() === "POST" &&
      MESSAGES_URL.test(url.replace(/[?#].*/s, ""));
    // A redirect that the caller follows itself is no reply yet, and an opaque one cannot be read.
    if (!isReply || original.status === 0 || (original.status >= 300 && original.status < 400))
      return original;

    let response = original;
    const tap = new Tap({
      ...options,
      response: original,
      onOutcome: (outcome) => options.onOutcome(outcome, { url, response }),
    });
    if (!original.body) {
      tap.end({ kind: "ended" });
      return original;
    }
    response = new Response(tap.around(original.body), original);
    const { url: finalUrl, redirected, type } = original;
    return Object.defineProperties(response, {
      url: { value: finalUrl },
      redirected: { value: redirected },
      type: { value: type },
    });
  };
}
