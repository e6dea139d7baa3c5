/** What a stream that we wrote must be, judged by the fold and by the official SDK. */
import { Stream } from "@anthropic-ai/sdk/core/streaming";
import { BetaMessageStream } from "@anthropic-ai/sdk/lib/BetaMessageStream";

export const eventsIn = (text) =>
  Array.from(text.matchAll(/event: [^\n]*\ndata: ([^\n]*)\n\n/g), ([, json]) => JSON.parse(json));

export const typesIn = (text) => eventsIn(text).map(({ type }) => type);

const BLOCK = "content_block_start (content_block_delta )*content_block_stop ";
const DOCUMENTED_ORDER = new RegExp(`^message_start (${BLOCK})*message_delta message_stop $`);

export const hasDocumentedOrder = (text) =>
  DOCUMENTED_ORDER.test(
    typesIn(text)
      .filter((type) => /^(message|content_block)_(start|delta|stop)$/.test(type))
      .map((type) => `${type} `)
      .join(""),
  );

export async function readBySdk(text) {
  const response = new Response(text);
  const data = Stream.fromSSEResponse(response, new AbortController());
  const messages = { create: () => ({ withResponse: async () => ({ response, data }) }) };
  const params = { model: "m", max_tokens: 1, messages: [] };
  const { parsed_output: _parsed, ...message } = await BetaMessageStream.createMessage(
    messages,
    params,
  ).finalMessage();
  return JSON.parse(JSON.stringify(message));
}

/** A source that gives what is pushed into it, and is silent in between. */
export function feed() {
  const state = { cancelled: false };
  const stream = new ReadableStream({
    start(controller) {
      state.push = (...items) => items.forEach((item) => controller.enqueue(item));
      state.close = () => controller.close();
    },
    cancel: () => void (state.cancelled = true),
  });
  return Object.assign(state, { stream });
}

/** Reads a response as it comes. `next` gives the events that have come since it was last called. */
export function watch(response) {
  let [text, seen] = ["", 0];
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  void (async () => {
    for (let next; !(next = await reader.read()).done;) text += next.value;
  })();
  return {
    text: () => text,
    async next() {
      for (let turn = 0; turn < 200; turn++) await Promise.resolve();
      const events = eventsIn(text).slice(seen);
      seen += events.length;
      return events;
    },
  };
}
