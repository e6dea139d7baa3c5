/** Compiled against the built packages, and never run. */
import type Anthropic from "@anthropic-ai/sdk";
import { expectTypeOf } from "vitest";
import {
  FoldError,
  FoldStream,
  TapStream,
  assistantTurn,
  encode,
  fold,
  foldMessage,
  isStableBlock,
  nextStep,
  tapFetch,
  toSse,
  toSseStream,
  type GiveUpReason,
  type Message,
  type Update,
} from "deltafold";
import * as schemas from "deltafold/schemas";

declare const client: Anthropic;
declare const response: Response;

const message = await foldMessage(response);

for (const block of message.content) {
  switch (block.type) {
    case "text":
      expectTypeOf(block.text).toEqualTypeOf<string>();
      // @ts-expect-error -- a text block has no input
      console.log(block.input);
      break;
    case "tool_use":
      expectTypeOf(block.input).toEqualTypeOf<Record<string, unknown>>();
      break;
    case "web_fetch_tool_result":
      if (block.content.type === "web_fetch_result") expectTypeOf(block.content.url).toBeString();
      break;
    default:
      expectTypeOf(block.type).toExtend<string>();
  }
}

// @ts-expect-error -- some gateways send no usage
console.log(message.usage.input_tokens);

const outcome = await fold(response);
expectTypeOf(outcome.message).toEqualTypeOf<Message | undefined>();
if (outcome.status === "complete") expectTypeOf(outcome.message).toEqualTypeOf<Message>();
if (outcome.status === "failed") expectTypeOf(outcome.retryable).toBeBoolean();
if (outcome.status === "truncated") expectTypeOf(outcome.cause.kind).toExtend<string>();

expectTypeOf(response.body!.pipeThrough(new FoldStream())).toEqualTypeOf<ReadableStream<Update>>();

expectTypeOf(schemas.Message.Type).toEqualTypeOf<Message>();
expectTypeOf(schemas.ContentBlock.cases.text.Type.text).toBeString();

const params = { model: "m", max_tokens: 1, messages: [] };

await fold(await client.messages.create({ ...params, stream: true }));
await fold(await client.beta.messages.create({ ...params, stream: true }));
await fold(client.messages.stream(params));
await fold(client.beta.messages.stream(params));
client.withOptions({ fetch: tapFetch(fetch, { onOutcome: () => {} }) });
console.log(new Response(response.body!.pipeThrough(new TapStream({ onOutcome: () => {} }))));

encode(await client.messages.create(params));
encode(await client.beta.messages.create(params));
encode(await client.messages.parse(params));
encode(await client.beta.messages.parse(params));
encode(await client.messages.stream(params).finalMessage());
encode(await client.beta.messages.stream(params).finalMessage());
encode({ ...message, content: [{ type: "text", text: "a" }], stop_reason: "end_turn" });
// @ts-expect-error -- a turn of a request is not a reply
encode({ role: "assistant", content: [] });

declare const collected: Anthropic.RawMessageStreamEvent[];
declare const betaCollected: Anthropic.Beta.BetaRawMessageStreamEvent[];
console.log(new Response(toSse(collected)), new Response(toSse(betaCollected)));
console.log(new Response(toSseStream(await client.messages.create({ ...params, stream: true }))));
toSseStream(await client.beta.messages.create({ ...params, stream: true }));
toSseStream(client.messages.stream(params));
toSseStream(client.beta.messages.stream(params));
toSse([{ type: "content_block_stop", index: 0 }]);
expectTypeOf(toSse([])).toEqualTypeOf<Uint8Array<ArrayBuffer>>();
// @ts-expect-error -- bytes are not events
toSseStream([new Uint8Array()]);

declare const thrown: unknown;
if (thrown instanceof FoldError) expectTypeOf(thrown.outcome.status).toExtend<string>();

const turn = assistantTurn(outcome)!;
await client.beta.messages.create({ ...params, messages: [turn] });
await client.messages.create({
  ...params,
  messages: [{ ...turn, content: turn.content.filter(isStableBlock) }],
});

/** Every request that a plan can give, for a request of the caller's own type. */
function after<Request extends { messages: { role: string; content?: unknown }[] }>(
  request: Request,
) {
  const plan = nextStep(outcome, { request });
  if (plan.action === "run-tools")
    return plan.withResults([{ type: "tool_result", tool_use_id: "a", content: "b" }]);
  if (plan.action === "done" || plan.action === "give-up") throw new Error(plan.action);
  return plan.request;
}

declare const stable: Anthropic.MessageCreateParamsNonStreaming;
declare const stableStreaming: Anthropic.MessageCreateParamsStreaming;
declare const beta: Anthropic.Beta.Messages.MessageCreateParamsNonStreaming;
declare const betaStreaming: Anthropic.Beta.Messages.MessageCreateParamsStreaming;
declare const results: Anthropic.ToolResultBlockParam[];

expectTypeOf((await client.messages.create(after(stable))).id).toBeString();
expectTypeOf((await client.beta.messages.create(after(beta))).id).toBeString();
await fold(await client.messages.create(after(stableStreaming)));
await fold(await client.beta.messages.create(after(betaStreaming)));

const plan = nextStep(outcome, { request: stable });
if (plan.action === "run-tools") await client.messages.create(plan.withResults(results));
if (plan.action === "give-up") expectTypeOf(plan.reason).toEqualTypeOf<GiveUpReason>();
// @ts-expect-error -- a plan needs the request
nextStep(outcome, { failures: 1 });
