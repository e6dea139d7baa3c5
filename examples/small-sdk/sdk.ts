/** A whole SDK: streaming, a tool loop, retries and recovery. It has no stream code of its own. */
import { setTimeout as sleep } from "node:timers/promises";
import { Folder, fold, nextStep, type Message, type Outcome, type ToolCall } from "@deltafold/core";
import { checkRequest, type MessagesRequest } from "@deltafold/core/request";

export interface Client {
  baseUrl: string;
  apiKey: string;
  tools: Record<string, (input: Record<string, unknown>) => Promise<string> | string>;
}

const MOST_TURNS = 20;

async function send({ baseUrl, apiKey }: Client, request: MessagesRequest): Promise<Outcome> {
  const fault = checkRequest(request).find(({ severity }) => severity === "error");
  if (fault) throw new Error(fault.message);
  try {
    const headers = {
      "x-api-key": apiKey,
      "anthropic-version": "2023-06-01",
      "content-type": "application/json",
    };
    return await fold(
      await fetch(`${baseUrl}/v1/messages`, {
        method: "POST",
        headers,
        body: JSON.stringify({ ...request, stream: true }),
      }),
    );
  } catch (error) {
    // A connection that never opened is a stream that broke before its first byte.
    return new Folder().end(error);
  }
}

async function answer({ tools }: Client, { id, name, input }: ToolCall) {
  const result = { type: "tool_result", tool_use_id: id } as const;
  try {
    if (!Object.hasOwn(tools, name)) throw new Error(`There is no tool named ${name}.`);
    return { ...result, content: await tools[name]!(input) };
  } catch (error) {
    return { ...result, is_error: true, content: String(error) };
  }
}

/** Runs a request until the model is done, and gives its last message. */
export async function run(client: Client, first: MessagesRequest): Promise<Message> {
  const request = { ...first, messages: [...first.messages] };
  let failures = 0;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const outcome = await send(client, request);
    const plan = nextStep(outcome, { failures });
    failures = plan.action === "retry" || outcome.status !== "complete" ? failures + 1 : 0;
    if (outcome.message?.container) request.container = outcome.message.container.id;

    if (plan.action === "done") return plan.message;
    if (plan.action === "give-up") throw plan.error;
    if (plan.action === "run-tools") {
      const results = await Promise.all(plan.calls.map((call) => answer(client, call)));
      request.messages.push(plan.turn, { role: "user", content: [...results, ...plan.errors] });
    }
    if ("messages" in plan) request.messages.push(...plan.messages);
    if ("delayMs" in plan) await sleep(plan.delayMs);
  }
  throw new Error(`The model was not done after ${MOST_TURNS} turns.`);
}
