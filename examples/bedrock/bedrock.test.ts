import { once } from "node:events";
import { createServer } from "node:http2";
import { BedrockRuntimeClient } from "@aws-sdk/client-bedrock-runtime";
import { expect, onTestFinished, test } from "vitest";
import { bedrock, bedrockFrame, request } from "../../test/support/captures.js";
import { calls, end, hello, start } from "../../test/support/streams.js";
import { askBedrock } from "./bedrock.js";

async function ask(respond, signal = new AbortController().signal) {
  const server = createServer((_request, response) => respond(response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const client = new BedrockRuntimeClient({
    endpoint: `http://127.0.0.1:${server.address().port}`,
    region: "us-east-1",
    credentials: { accessKeyId: "none", secretAccessKey: "none" },
    defaultsMode: "standard",
    maxAttempts: 1,
  });
  onTestFinished(() => void (client.destroy(), server.close()));
  return askBedrock(client, "anthropic.claude", request(), signal);
}

test("a whole reply folds, with its digits", async () => {
  const events = [start(), ...calls(0, '{"id":9007199254740993}'), ...end("tool_use")];
  expect(await ask((response) => response.end(bedrock(events)))).toMatchObject({
    status: "complete",
    message: { content: [{ input: { id: "9007199254740993" } }] },
  });
});

test("an exception in the stream is a failure that can be retried", async () => {
  const headers = { ":message-type": "exception", ":exception-type": "throttlingException" };
  const body = Buffer.concat([
    bedrock(hello.slice(0, 3)),
    bedrockFrame({ message: "Slow down" }, headers),
  ]);
  expect(await ask((response) => response.end(body))).toMatchObject({
    status: "failed",
    retryable: true,
    message: { content: [{ text: "Hel" }] },
  });
});

test("a refused request is a failure that cannot", async () => {
  const refuse = (response) =>
    response.writeHead(400, { "x-amzn-errortype": "ValidationException" }).end('{"message":"No"}');
  expect(await ask(refuse)).toMatchObject({
    status: "failed",
    retryable: false,
    error: { message: "No" },
  });
});

test("a stream that ends early is truncated, and a stopped one is aborted", async () => {
  const begun = bedrock(hello.slice(0, 3));
  expect((await ask((response) => response.end(begun))).status).toBe("truncated");
  expect((await ask((response) => response.write(begun), AbortSignal.timeout(200))).status).toBe(
    "aborted",
  );
});
