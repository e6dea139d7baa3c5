/** Large captures, laid out as their recorders write them. */
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import { prose, textReply, toolReply } from "./wire.js";

/** Replies of 10 to 300 events, one in four a tool call. */
export const REPLIES = Array.from({ length: 200 }, (_, n) =>
  n % 4 === 0 ? toolReply({ text: prose(200) }) : textReply(n % 10 === 1 ? 300 : 4 + (n % 30)),
);

const URL = "https://api.anthropic.com/v1/messages";
const SENT_HEADERS = Object.entries({
  accept: "application/json",
  "accept-encoding": "gzip, deflate",
  "anthropic-version": "2023-06-01",
  "content-type": "application/json",
  host: "api.anthropic.com",
  "user-agent": "Anthropic/Python 0.60.0",
  "x-stainless-lang": "python",
  "x-stainless-retry-count": "0",
});
const RECEIVED_HEADERS = Object.entries({
  "anthropic-ratelimit-requests-remaining": "3999",
  "anthropic-ratelimit-tokens-remaining": "2400000",
  "cache-control": "no-cache",
  "content-type": "text/event-stream; charset=utf-8",
  "request-id": "req_01BenchmarkBenchmarkBench",
  "transfer-encoding": "chunked",
});

const CALLS = REPLIES.map(({ frames }) => ({
  sent: JSON.stringify({
    model: "claude-sonnet-4-6",
    max_tokens: 1024,
    stream: true,
    tools: [{ name: "write_file", description: prose(200), input_schema: { type: "object" } }],
    messages: [{ role: "user", content: prose(600) }],
  }),
  received: frames.join(""),
}));

/** A line of a log: a request with a prompt of this length, and its reply. */
export function loggedCall(length: number): string {
  const request = {
    model: "claude-sonnet-4-6",
    max_tokens: 1024,
    stream: true,
    messages: [{ role: "user", content: prose(length) }],
  };
  return `${JSON.stringify({ request, status: 200, body: CALLS[2]!.received })}\n`;
}

/** As Python's VCR writes it: bodies are quoted, escaped and folded. */
export function cassette(exchanges: number): string {
  const listed = (headers: [string, string][]): object =>
    Object.fromEntries(headers.map(([name, value]) => [name, [value]]));
  const interactions = CALLS.map(({ sent, received }) =>
    dump([
      {
        request: { body: sent, headers: listed(SENT_HEADERS), method: "POST", uri: URL },
        response: {
          body: { string: "RECEIVED" },
          headers: listed(RECEIVED_HEADERS),
          status: { code: 200, message: "OK" },
        },
      },
    ]).replace("RECEIVED", () =>
      JSON.stringify(received).replace(/(.{70,}?\S) (?=\S)/g, "$1\n        "),
    ),
  );
  const all = Array.from({ length: exchanges }, (_, n) => interactions[n % CALLS.length]);
  return `interactions:\n${all.join("")}version: 1\n`;
}

/** Every cassette in a folder, each as a YAML document, over and over. */
export function corpusCassette(folder: string, bytes: number): string {
  const documents = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.ya?ml$/.test(name))
    .toSorted()
    .map((name) => `---\n${readFileSync(join(folder, name), "utf8").replace(/^---\n/, "")}\n`)
    .join("");
  return documents.repeat(Math.ceil(bytes / Buffer.byteLength(documents)));
}

/** Each fault is a delta for a block that never started. A single one is in the last entry. */
export function har(exchanges: number, faults: number): string {
  const named = (headers: [string, string][]): object[] =>
    headers.map(([name, value]) => ({ name, value }));
  const spacing = Math.floor(exchanges / faults);
  const entries = Array.from({ length: exchanges }, (_, n) => {
    const { sent, received } = CALLS[n % CALLS.length]!;
    const text =
      (n + 1) % spacing === 0
        ? received.replace('"index":0,"delta"', '"index":7,"delta"')
        : received;
    return {
      request: { method: "POST", url: URL, headers: named(SENT_HEADERS), postData: { text: sent } },
      response: { status: 200, headers: named(RECEIVED_HEADERS), content: { text } },
    };
  });
  return JSON.stringify({ log: { version: "1.2", entries } }, undefined, 2);
}
