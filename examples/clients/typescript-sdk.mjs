// deltafold fuzz --http -- node examples/clients/typescript-sdk.mjs
import Anthropic from "@anthropic-ai/sdk";

const client = new Anthropic();
const request = { model: "claude", max_tokens: 1024, messages: [{ role: "user", content: "Hi" }] };

for (;;) {
  const reply = client.messages.stream(request).finalMessage();
  const printed = await reply.catch((error) => ({ type: "error", message: String(error) }));
  console.log(JSON.stringify(printed));
}
