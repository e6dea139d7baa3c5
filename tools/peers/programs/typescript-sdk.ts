import Anthropic from "@anthropic-ai/sdk";
import { MODEL, loop } from "./loop.ts";

const { messages } = new Anthropic({ maxRetries: 0 });
const request = {
  model: MODEL,
  max_tokens: 1024,
  messages: [{ role: "user" as const, content: "hi" }],
};

await loop((stream) =>
  stream ? messages.stream(request).finalMessage() : messages.create(request),
);
