/**
 * Chat completions, after `ChatCompletion` and `ChatCompletionChunk` in OpenAI's SDK. Only
 * `reasoning_content` is not theirs: DeepSeek, vLLM and llama.cpp send it.
 */
import { toJson, type Message } from "#core";
import type { Json } from "../../json.js";
import { objectOf } from "../values.js";
import { PIECE_LENGTH, type Protocol, type Script } from "./protocol.js";

const FINISH_REASONS: Record<string, string> = {
  max_tokens: "length",
  tool_use: "tool_calls",
  refusal: "content_filter",
};

const ERRORS: Record<number, Json> = {
  400: { type: "invalid_request_error", code: null },
  429: { type: "requests", code: "rate_limit_exceeded" },
};

interface Call {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

const frame = (data: Json): string => `data: ${JSON.stringify(data)}\n\n`;

const stopOf = ({ message }: Script): string =>
  FINISH_REASONS[String(message.stop_reason)] ?? "stop";

function partsOf({ message, cutsArguments }: Script): {
  thinking: string;
  text: string;
  calls: Call[];
} {
  const parts = { thinking: "", text: "", calls: [] as Call[] };
  for (const block of message.content) {
    if (block.type === "thinking") parts.thinking += block.thinking;
    if (block.type === "text") parts.text += block.text;
    if (block.type !== "tool_use") continue;
    const json = toJson(block.input);
    const isCut = cutsArguments && block === message.content.at(-1);
    parts.calls.push({
      id: block.id.replace("toolu", "call"),
      type: "function",
      function: { name: block.name, arguments: isCut ? json.slice(0, json.length / 2) : json },
    });
  }
  return parts;
}

function deltasOf(script: Script): Json[] {
  const { thinking, text, calls } = partsOf(script);
  const piece = new RegExp(`.{1,${script.pieceLength ?? PIECE_LENGTH}}`, "gsu");
  const split = (whole: string): string[] => whole.match(piece) ?? [];
  const words = [
    ...split(thinking).map((reasoning_content) => ({ reasoning_content })),
    ...split(text).map((content) => ({ content })),
  ];
  if (script.calls === "together")
    return [...words, { tool_calls: calls.map((call, index) => ({ index, ...call })) }];

  const pieces = calls.flatMap((call, index) =>
    [
      { ...call, function: { ...call.function, arguments: "" } },
      ...split(call.function.arguments).map((json) => ({ function: { arguments: json } })),
    ].map((fields, turn) => ({ turn, delta: { tool_calls: [{ index, ...fields }] } })),
  );
  if (script.calls === "interleaved") pieces.sort((a, b) => a.turn - b.turn);
  return [...words, ...pieces.map(({ delta }) => delta)];
}

function usageOf({ usage }: Message): Json {
  const cached_tokens = usage?.cache_read_input_tokens ?? 0;
  const completion_tokens = usage?.output_tokens ?? 0;
  const prompt_tokens =
    (usage?.input_tokens ?? 0) + (usage?.cache_creation_input_tokens ?? 0) + cached_tokens;
  return {
    prompt_tokens,
    completion_tokens,
    total_tokens: prompt_tokens + completion_tokens,
    prompt_tokens_details: { cached_tokens },
  };
}

const headOf = ({ id }: Message, { model }: Json, object: string): Json => ({
  id: id.replace("msg_", "chatcmpl-"),
  object,
  created: Math.floor(Date.now() / 1000),
  model,
});

export const asksForUsage = (request: Json): boolean =>
  request.stream !== true || objectOf(request.stream_options).include_usage === true;

export const openai: Protocol = {
  name: "openai",
  path: "/v1/chat/completions",
  frames(script, request) {
    const head = {
      ...headOf(script.message, request, "chat.completion.chunk"),
      ...(asksForUsage(request) && { usage: null }),
    };
    const chunk = (delta: Json | undefined, finish_reason: string | null = null): string =>
      frame({ ...head, choices: [{ index: 0, delta, logprobs: null, finish_reason }] });

    const deltas = deltasOf(script);
    // The role comes with the first call, or else with empty text.
    const first = deltas[0]?.tool_calls ? { content: null, ...deltas.shift() } : { content: "" };
    const last = script.finishesWithLastPiece ? deltas.pop() : {};
    const usage = frame({ ...head, choices: [], usage: usageOf(script.message) });
    return {
      content: [{ role: "assistant", ...first, refusal: null }, ...deltas].map((each) =>
        chunk(each),
      ),
      ending: [
        chunk(last, stopOf(script)),
        ...(asksForUsage(request) ? [usage] : []),
        "data: [DONE]\n\n",
      ],
    };
  },
  body(script, request) {
    const { thinking, text, calls } = partsOf(script);
    const message = {
      role: "assistant",
      content: calls.length > 0 ? text || null : text,
      refusal: null,
      ...(thinking && { reasoning_content: thinking }),
      ...(calls.length > 0 && { tool_calls: calls }),
    };
    return JSON.stringify({
      ...headOf(script.message, request, "chat.completion"),
      choices: [{ index: 0, message, logprobs: null, finish_reason: stopOf(script) }],
      usage: usageOf(script.message),
    });
  },
  overloaded: 503,
  errorBody: (status, message) => ({
    error: { message, type: "server_error", param: null, code: null, ...ERRORS[status] },
  }),
  errorFrame: frame,
  stopOf,
};
