// deltafold fuzz --http --compare text,calls,stop -- node examples/clients/langchain.mjs
import { ChatAnthropic } from "@langchain/anthropic";

const tools = [{ name: "lookup", input_schema: { type: "object" } }];
const model = new ChatAnthropic({ model: "claude-opus-4-6" }).bindTools(tools);

async function ask() {
  let reply;
  for await (const chunk of await model.stream("Hi")) reply = reply?.concat(chunk) ?? chunk;
  const calls = reply.tool_calls.map(({ id, name, args }) => ({ id, name, input: args }));
  return { text: reply.text, calls, stop: reply.additional_kwargs.stop_reason };
}
const failed = (error) => ({ type: "error", message: String(error) });
for (;;) console.log(JSON.stringify(await ask().catch(failed)));
