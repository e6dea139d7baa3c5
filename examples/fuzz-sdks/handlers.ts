/** Two SDKs as handlers. Each gets a `fetch` that returns the fuzzer's response. */
import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import type { Message } from "deltafold";
import type { FuzzOptions, Handler } from "deltafold/testkit";
import { jsonSchema, streamText } from "ai";

export const officialSdk: Handler = (response) => {
  const client = new Anthropic({
    apiKey: "none",
    maxRetries: 0,
    fetch: () => Promise.resolve(response),
  });
  return client.beta.messages
    .stream({ model: "claude", max_tokens: 1, messages: [] })
    .finalMessage();
};

const input_schema = {
  type: "object",
  properties: { port: { type: "string" } },
  required: ["port"],
  additionalProperties: false,
};
const anyInput = { inputSchema: jsonSchema({ type: "object" }) };

export const aiSdk: Handler = async (response) => {
  const provider = createAnthropic({ apiKey: "none", fetch: () => Promise.resolve(response) });
  const result = streamText({
    model: provider("claude-sonnet-4-6"),
    prompt: "Hi",
    tools: { lookup: anyInput },
    maxRetries: 0,
    onError: () => {},
  });
  let text = "";
  const calls: unknown[] = [];
  for await (const part of result.fullStream) {
    if (part.type === "error") throw part.error;
    if (part.type === "text-delta") text += part.text;
    if (part.type === "tool-call" && !part.providerExecuted && !part.invalid)
      calls.push({ input: part.input });
  }
  return { text, calls };
};

/** The AI SDK has a message format of its own, so only the text and the calls are compared. */
export const aiSdkOptions: FuzzOptions = {
  tools: [{ name: "lookup", input_schema }],
  // It needs server tools, and the documents that citations point to, declared in the request.
  exclude: ["block:server_tool_use", "orphan-result", "citation"],
  project: ({ content }: Message) => ({
    text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
    calls: content.flatMap((block) => (block.type === "tool_use" ? [{ input: block.input }] : [])),
  }),
};
