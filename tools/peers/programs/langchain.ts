import { ChatAnthropic } from "@langchain/anthropic";
import type { AIMessageChunk } from "@langchain/core/messages";
import { MODEL, loop } from "./loop.ts";

const model = new ChatAnthropic({ model: MODEL, maxTokens: 1024, maxRetries: 0 }).bindTools([
  { name: "look", input_schema: { type: "object" } },
]);

async function streamed(): Promise<AIMessageChunk | undefined> {
  let whole: AIMessageChunk | undefined;
  for await (const chunk of await model.stream("hi")) whole = whole?.concat(chunk) ?? chunk;
  return whole;
}

await loop(async (stream) => {
  const message = stream ? await streamed() : await model.invoke("hi");
  const { content = [], tool_calls = [], additional_kwargs, response_metadata } = message ?? {};
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  return {
    content: [
      ...blocks.filter(({ type }) => type !== "tool_use"),
      ...tool_calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: args })),
    ],
    stop_reason: additional_kwargs?.stop_reason ?? response_metadata?.stop_reason,
  };
});
