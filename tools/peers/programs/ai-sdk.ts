import { createAnthropic } from "@ai-sdk/anthropic";
import { generateText, jsonSchema, streamText, type StepResult, type ToolSet } from "ai";
import { MODEL, loop } from "./loop.ts";

// It marks a call to a tool that is not declared as invalid, so these are the names that replies use.
const NAMES = ["look", "lookup", "write", "get_tides"];

const request = {
  model: createAnthropic({ baseURL: `${process.env.ANTHROPIC_BASE_URL}/v1` })(MODEL),
  prompt: "hi",
  tools: Object.fromEntries(
    NAMES.map((name) => [name, { inputSchema: jsonSchema({ type: "object" }) }]),
  ) as ToolSet,
  maxRetries: 0,
};

async function streamed(): Promise<StepResult<ToolSet>> {
  const result = streamText({ ...request, onError() {} });
  for await (const part of result.fullStream) if (part.type === "error") throw part.error;
  return (await result.steps)[0]!;
}

await loop(async (stream) => {
  const step = stream ? await streamed() : (await generateText(request)).steps[0]!;
  const content = step.content.flatMap((part): object[] => {
    if (part.type === "text") return [part];
    if (part.type === "reasoning")
      return [
        {
          type: "thinking",
          thinking: part.text,
          signature: part.providerMetadata?.anthropic?.signature,
        },
      ];
    return part.type === "tool-call" && !part.providerExecuted && !part.invalid
      ? [{ type: "tool_use", id: part.toolCallId, name: part.toolName, input: part.input }]
      : [];
  });
  return { content, stop_reason: step.rawFinishReason };
});
