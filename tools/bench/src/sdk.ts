import { Stream } from "@anthropic-ai/sdk/core/streaming";
import { BetaMessageStream } from "@anthropic-ai/sdk/lib/BetaMessageStream";

type Client = Parameters<typeof BetaMessageStream.createMessage>[0];

/** The official SDK's stream classes over a response, with no client and no request building. */
export function sdkStream(response: Response): BetaMessageStream {
  const data = Stream.fromSSEResponse(response, new AbortController());
  const messages = { create: () => ({ withResponse: () => Promise.resolve({ response, data }) }) };
  return BetaMessageStream.createMessage(messages as unknown as Client, {
    model: "m",
    max_tokens: 1,
    messages: [],
  });
}
