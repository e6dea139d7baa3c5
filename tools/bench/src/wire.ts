/** Streams as the real API writes them: padded, with some text that is not ASCII. */

export type Block =
  | { type: "text"; text: string }
  | { type: "tool_use"; id: string; name: string; input: unknown };

const WORDS = [
  " the",
  " tide",
  " tables",
  " for",
  " Saturday",
  " show",
  " a",
  " low",
  " of",
  " 0.4",
  " metres",
  " at",
  " dawn,",
  " and",
  " boats",
  " should",
  " wait",
  " until",
  " it",
  " turns.",
  "\n\n",
  ' "slack"',
  " café",
  " —",
  " 潮汐",
  " 🌊",
];

/** A seeded source of whole numbers below a bound. */
function seeded(seed: number): (below: number) => number {
  return (below) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

const random = seeded(1);

/** One to four words, as a text delta holds. */
export const phrase = (): string =>
  Array.from({ length: 1 + random(4) }, () => WORDS[random(WORDS.length)]).join("");

export function frame(event: { type: string } & Record<string, unknown>): string {
  return `event: ${event.type}\ndata: ${JSON.stringify(event).slice(0, -1)}${" ".repeat(random(16))}}\n\n`;
}

export const blockStart = (index: number, content_block: object): string =>
  frame({ type: "content_block_start", index, content_block });
export const blockDelta = (index: number, delta: object): string =>
  frame({ type: "content_block_delta", index, delta });
export const blockStop = (index: number): string => frame({ type: "content_block_stop", index });

const USAGE = {
  input_tokens: 25,
  cache_creation_input_tokens: 0,
  cache_read_input_tokens: 0,
  output_tokens: 1,
};

export const messageStart = (): string =>
  frame({
    type: "message_start",
    message: {
      model: "claude-sonnet-4-6",
      id: "msg_01BenchmarkBenchmarkBench",
      type: "message",
      role: "assistant",
      content: [],
      stop_reason: null,
      stop_sequence: null,
      usage: {
        ...USAGE,
        cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 },
        service_tier: "standard",
      },
    },
  });

export const messageEnd = (stop_reason: string): string[] => [
  frame({
    type: "message_delta",
    delta: { stop_reason, stop_sequence: null },
    usage: { ...USAGE, output_tokens: 500 },
  }),
  frame({ type: "message_stop" }),
];

export const PING = 'event: ping\ndata: {"type": "ping"}\n\n';

export interface Reply {
  frames: string[];
  content: Block[];
}

export function textReply(deltas: number): Reply {
  const pieces = Array.from({ length: deltas }, phrase);
  const middle = pieces.map((text) => blockDelta(0, { type: "text_delta", text }));
  return {
    frames: [
      messageStart(),
      blockStart(0, { type: "text", text: "" }),
      PING,
      ...middle,
      blockStop(0),
      ...messageEnd("end_turn"),
    ],
    content: [{ type: "text", text: pieces.join("") }],
  };
}

/** A call whose input arrives in fragments of 20 characters. */
export function toolReply(input: unknown): Reply {
  const call = { type: "tool_use", id: "toolu_01Benchmark", name: "write_file" } as const;
  const fragments = JSON.stringify(input).match(/.{1,20}/gsu) ?? [];
  const middle = fragments.map((partial_json) =>
    blockDelta(0, { type: "input_json_delta", partial_json }),
  );
  return {
    frames: [
      messageStart(),
      blockStart(0, { ...call, input: {} }),
      ...middle,
      blockStop(0),
      ...messageEnd("tool_use"),
    ],
    content: [{ ...call, input }],
  };
}

export function prose(length: number): string {
  const pieces: string[] = [];
  for (let size = 0; size < length;) size += pieces[pieces.push(phrase()) - 1]!.length;
  return pieces.join("");
}

export function inChunksOf(size: number, body: string | Uint8Array): Uint8Array[] {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
    bytes.subarray(n * size, (n + 1) * size),
  );
}

export function streamOf(chunks: Iterable<Uint8Array>): ReadableStream<Uint8Array> {
  const iterator = chunks[Symbol.iterator]();
  return new ReadableStream({
    pull(controller) {
      const next = iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}
