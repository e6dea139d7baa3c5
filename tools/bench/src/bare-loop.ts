import { createParser } from "eventsource-parser";

interface Event {
  type: string;
  index: number;
  message: { content: Record<string, unknown>[]; usage: object };
  content_block: Record<string, unknown>;
  delta: Record<string, string>;
  usage: object;
}

/** The loop that people write by hand: a good SSE parser, `JSON.parse`, and no checks. */
export async function bareLoop(response: Response): Promise<Event["message"]> {
  let message!: Event["message"];
  const json: string[] = [];
  const parser = createParser({
    onEvent({ data }) {
      const event = JSON.parse(data) as Event;
      const { type, index, delta } = event;
      if (type === "content_block_delta") {
        const block = message.content[index] as Record<string, string>;
        if (delta.type === "text_delta") block.text += delta.text!;
        else if (delta.type === "input_json_delta")
          json[index] = (json[index] ?? "") + delta.partial_json;
        else if (delta.type === "thinking_delta") block.thinking += delta.thinking!;
      } else if (type === "content_block_start") message.content.push(event.content_block);
      else if (type === "content_block_stop" && json[index])
        message.content[index]!.input = JSON.parse(json[index]);
      else if (type === "message_start") message = event.message;
      else if (type === "message_delta")
        Object.assign(Object.assign(message, delta).usage, event.usage);
    },
  });
  const [reader, decoder] = [response.body!.getReader(), new TextDecoder()];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    parser.feed(decoder.decode(next.value, { stream: true }));
  }
  return message;
}
