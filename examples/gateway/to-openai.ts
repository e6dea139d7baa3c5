/** A Messages request as a chat completions request. */
import type { ContentBlockParam as Block, MessageParam, MessagesRequest } from "deltafold/request";

/** The request asks for something that chat completions cannot do. */
export class Unsupported extends Error {}

const blocksOf = (content: unknown): Block[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : ((content ?? []) as Block[]);

const textOf = (content: unknown): string =>
  blocksOf(content)
    .flatMap((block) => (block.type === "text" ? block.text : []))
    .join("\n\n");

function partOf(block: Block): object {
  if (block.type === "text") return { type: "text", text: block.text };
  if (block.type !== "image" || block.source.type === "file")
    throw new Unsupported(`This gateway does not support this ${block.type} block.`);
  const { source } = block;
  const url =
    source.type === "url" ? source.url : `data:${source.media_type};base64,${source.data}`;
  return { type: "image_url", image_url: { url } };
}

function turnsOf({ role, content }: MessageParam): object[] {
  const blocks = blocksOf(content);
  if (role === "assistant") {
    const tool_calls = blocks
      .filter((block) => block.type === "tool_use")
      .map(({ id, name, input }) => ({
        id,
        type: "function",
        function: { name, arguments: JSON.stringify(input) },
      }));
    return [
      { role, content: textOf(blocks) || null, ...(tool_calls.length > 0 && { tool_calls }) },
    ];
  }
  // A tool message holds only text, so the images of a result follow it as the user's.
  const results = blocks.filter((block) => block.type === "tool_result");
  const others = blocks.flatMap((block) =>
    block.type === "tool_result"
      ? blocksOf(block.content).filter(({ type }) => type !== "text")
      : block,
  );
  return [
    ...results.map((result) => ({
      role: "tool",
      tool_call_id: result.tool_use_id,
      content: textOf(result.content),
    })),
    ...(others.length > 0 ? [{ role, content: others.map(partOf) }] : []),
  ];
}

export function toOpenAi(request: MessagesRequest): object {
  const { model, max_tokens, temperature, top_p, stop_sequences: stop } = request;
  const { system, messages, tools, tool_choice: choice } = request;
  return {
    model,
    max_tokens,
    temperature,
    top_p,
    stop,
    messages: [
      ...(system ? [{ role: "system", content: textOf(system) }] : []),
      ...messages.flatMap(turnsOf),
    ],
    tools: tools?.map((tool) => {
      if (!("input_schema" in tool))
        throw new Unsupported("This gateway does not support built-in tools.");
      const { name, description, input_schema: parameters } = tool;
      return { type: "function", function: { name, description, parameters } };
    }),
    tool_choice:
      choice?.type === "tool"
        ? { type: "function", function: { name: choice.name } }
        : choice?.type === "any"
          ? "required"
          : choice?.type,
    parallel_tool_calls:
      choice && "disable_parallel_tool_use" in choice
        ? !choice.disable_parallel_tool_use
        : undefined,
    stream: true,
    stream_options: { include_usage: true },
  };
}
