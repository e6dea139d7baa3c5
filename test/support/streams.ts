/** Short ways to write streams by hand. They share nothing with the product. */

const usage = { input_tokens: 3, output_tokens: 1 };

export const message = (fields = {}) => ({
  id: "msg_1",
  type: "message",
  role: "assistant",
  model: "model-a",
  content: [],
  stop_reason: null,
  stop_sequence: null,
  usage,
  ...fields,
});

export const start = (fields = {}) => ({ type: "message_start", message: message(fields) });
export const open = (index, content_block) => ({
  type: "content_block_start",
  index,
  content_block,
});
export const delta = (index, piece, extra = {}) => ({
  type: "content_block_delta",
  index,
  delta: piece,
  ...extra,
});
export const close = (index, extra = {}) => ({ type: "content_block_stop", index, ...extra });
export const text = (index, piece) => delta(index, { type: "text_delta", text: piece });
export const json = (index, partial_json) =>
  delta(index, { type: "input_json_delta", partial_json });
export const sign = (index, signature) => delta(index, { type: "signature_delta", signature });
export const ping = { type: "ping" };
export const stop = { type: "message_stop" };
export const error = (type = "overloaded_error") => ({
  type: "error",
  error: { type, message: "Busy" },
});

export const reason = (stop_reason, extra = {}) => ({
  type: "message_delta",
  delta: { stop_reason, stop_sequence: null },
  usage: { output_tokens: 9 },
  ...extra,
});
export const end = (stop_reason = "end_turn") => [reason(stop_reason), stop];

export const emptyText = { type: "text", text: "" };
export const emptyThinking = { type: "thinking", thinking: "" };
export const fallback = { type: "fallback", from: { model: "model-a" }, to: { model: "model-b" } };
export const call = (id = "toolu_1", input = {}) => ({ type: "tool_use", id, name: "look", input });
export const email = {
  type: "mcp_tool_use",
  id: "mcptoolu_1",
  name: "send",
  server_name: "mail",
  input: { to: "a" },
};
export const emailed = {
  type: "mcp_tool_result",
  tool_use_id: "mcptoolu_1",
  is_error: false,
  content: "Sent",
};
export const search = {
  type: "server_tool_use",
  id: "srvtoolu_1",
  name: "web_search",
  input: { query: "a" },
};
export const found = { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] };
export const summary = { type: "compaction", content: "So far.", signature: "c2ln" };

export const says = (index, ...pieces) => [
  open(index, emptyText),
  ...pieces.map((piece) => text(index, piece)),
  close(index),
];
export const calls = (index, ...pieces) => [
  open(index, call(`toolu_${index}`)),
  ...pieces.map((piece) => json(index, piece)),
  close(index),
];

export const hello = [start(), ...says(0, "Hel", "lo"), ...end()];

/** Events become frames; strings are taken as they are. */
export const sse = (...parts) =>
  parts
    .flat()
    .map((part) =>
      typeof part === "string" ? part : `event: ${part.type}\ndata: ${JSON.stringify(part)}\n\n`,
    )
    .join("");

export const bytesOf = (body) => (typeof body === "string" ? new TextEncoder().encode(body) : body);

/** Cuts a body into chunks whose sizes cycle through `sizes`. */
export function* cut(body, ...sizes) {
  const bytes = bytesOf(body);
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    yield bytes.subarray(at, (at += sizes[turn % sizes.length]));
  }
}

/** A stream that gives one item for each pull, then ends, fails or hangs. */
export function source(items, then: unknown = "close") {
  const iterator = items[Symbol.iterator]();
  const state = { pulled: 0, cancelled: false };
  const stream = new ReadableStream(
    {
      pull(controller) {
        const next = iterator.next();
        if (!next.done) {
          state.pulled++;
          controller.enqueue(bytesOf(next.value));
        } else if (then === "close") controller.close();
        else if (then !== "hang") controller.error(then);
      },
      cancel: () => void (state.cancelled = true),
    },
    { highWaterMark: 0 },
  );
  return Object.assign(state, { stream });
}

/** Everything that an async iterable gives, and what it throws after. */
export async function collect(iterable, each = async (_item) => {}) {
  const items = [];
  try {
    for await (const item of iterable) {
      items.push(item);
      await each(item);
    }
    return { items, thrown: undefined };
  } catch (thrown) {
    return { items, thrown };
  }
}

export const rulesOf = ({ diagnostics }) => diagnostics.map(({ rule }) => rule);

export const withoutNulls = (value) =>
  JSON.parse(JSON.stringify(value), (_key, inner) => (inner === null ? undefined : inner));
