/** Folds a live reply from Amazon Bedrock, read with AWS's own client. */
import {
  InvokeModelWithResponseStreamCommand,
  type BedrockRuntimeClient,
} from "@aws-sdk/client-bedrock-runtime";
import { fold, type Outcome } from "deltafold";

export async function askBedrock(
  client: BedrockRuntimeClient,
  modelId: string,
  request: object,
  signal: AbortSignal,
): Promise<Outcome> {
  const command = new InvokeModelWithResponseStreamCommand({
    modelId,
    contentType: "application/json",
    body: JSON.stringify({ anthropic_version: "bedrock-2023-05-31", ...request }),
  });

  // Each chunk is one event's JSON. It goes to the fold as bytes, so that large numbers keep their digits.
  async function* events(): AsyncIterable<string | Uint8Array | { type: string }> {
    try {
      const { body } = await client.send(command, { abortSignal: signal });
      for await (const { chunk } of body!) {
        const { type } = JSON.parse(new TextDecoder().decode(chunk?.bytes) || "{}") as {
          type?: string;
        };
        if (type) yield* [`event: ${type}\ndata: `, chunk!.bytes!, "\n\n"];
      }
    } catch (error) {
      // The client throws Bedrock's own errors, such as a ThrottlingException.
      if (!(error instanceof Error && "$fault" in error)) throw error;
      yield { type: "error", error: { type: error.name, message: error.message } } as {
        type: string;
      };
    }
  }
  return fold(events(), { signal });
}
