import { encode, toJson } from "#core";
import { PIECE_LENGTH, type Protocol } from "./protocol.js";

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

const frame = (event: { type?: unknown }): string =>
  `event: ${String(event.type)}\ndata: ${toJson(event)}\n\n`;

export const PING = frame({ type: "ping" });

export const anthropic: Protocol = {
  name: "anthropic",
  path: "/v1/messages",
  frames({ message, pieceLength = PIECE_LENGTH }) {
    const frames = Array.from(encode(message, { deltaLength: pieceLength }), frame);
    const [content, ending] = [frames.slice(0, -2), frames.slice(-2)];
    return { content: [...content.slice(0, 2), PING, ...content.slice(2)], ending };
  },
  body: ({ message }) => toJson(message),
  overloaded: 529,
  errorBody: (status, message) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? "api_error", message },
  }),
  errorFrame: frame,
  stopOf: ({ message }) => String(message.stop_reason),
};
