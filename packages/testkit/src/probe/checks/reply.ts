/** Whether a reply says what the upstream said. Ids, the model's name and block boundaries are the gateway's own. */
import { compare, describeDifference, type Message } from "#core";
import type { Json } from "../../json.js";
import { quote } from "../diagnostic.js";
import type { Observed } from "../exchange.js";
import type { Run } from "../run.js";
import { asksForUsage } from "../upstream/openai.js";
import type { Script } from "../upstream/protocol.js";
import { listOf } from "../values.js";

const COUNTS = [
  "input_tokens",
  "cache_creation_input_tokens",
  "cache_read_input_tokens",
  "output_tokens",
] as const;

/** A message's blocks without their ids, and with neighbours joined where that changes nothing. */
export function substanceOf({ content }: Message): Json[] {
  const blocks: Json[] = [];
  for (const block of content) {
    const last = blocks.at(-1);
    if (block.type === "text") {
      const before = last?.type === "text" ? blocks.pop()! : { text: "" };
      const text = String(before.text) + block.text;
      const citations = [...listOf(before.citations), ...listOf(block.citations)];
      if (text !== "" || citations.length > 0) blocks.push({ type: "text", text, citations });
    } else if (block.type === "tool_use")
      blocks.push({ type: block.type, name: block.name, input: block.input });
    else blocks.push({ ...block });
  }
  return blocks;
}

/** What chat completions can say, which is nothing of signatures or of the order among these. */
export function chatSubstanceOf({ content }: Message): {
  thinking: string;
  text: string;
  calls: Json[];
} {
  return {
    thinking: content.map((block) => (block.type === "thinking" ? block.thinking : "")).join(""),
    text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
    calls: content.flatMap((block) =>
      block.type === "tool_use" ? { name: block.name, input: block.input } : [],
    ),
  };
}

export function checkContent(run: Run, said: Message, got: Message): void {
  const isChat = run.protocol?.name === "openai";
  const [a, b] = [said, got].map((message): Json =>
    isChat ? chatSubstanceOf(message) : { blocks: substanceOf(message) },
  ) as [Json, Json];

  if (a.thinking && !b.thinking && a.text === b.text) {
    run.report(
      "feature-dropped",
      "Found that the upstream sent reasoning_content; the gateway sent no thinking.",
    );
    run.unsupported("The gateway leaves out reasoning_content.");
    b.thinking = a.thinking;
  }
  const [difference] = compare(a, b, { asWritten: true }).differences;
  if (difference)
    run.report(
      "content-changed",
      `Found other content than the upstream sent; at ${describeDifference(difference, ["the upstream", "the client"])}.`,
    );
}

export function checkStop(run: Run, script: Script, got: Message): void {
  const said = script.message;
  const protocol = run.protocol!;
  const stop = ({ stop_reason, stop_sequence }: Message): string =>
    `${stop_reason ?? "no stop reason"}${stop_sequence ? ` at ${quote(stop_sequence)}` : ""}`;
  // Chat completions has one word, `stop`, for several endings.
  const isVague = protocol.stopOf(script) === "stop";
  if (stop(got) === stop(said) || (isVague && stop(got) === "end_turn")) return;
  run.report(
    "stop-reason-wrong",
    `Found that the upstream ended with ${protocol.name === "openai" ? protocol.stopOf(script) : stop(said)}; the gateway said ${stop(got)}${protocol.name === "openai" ? `, not ${said.stop_reason}` : ""}.`,
  );
}

export function checkUsage(run: Run, said: Message, got: Message, { attempts }: Observed): void {
  const isChat = run.protocol?.name === "openai";
  const countsOf = (usage: Message["usage"]): Record<string, number> => {
    const [input = 0, written = 0, read = 0, output = 0] = COUNTS.map((key) => usage?.[key] ?? 0);
    // A gateway need not tell cached tokens from the others, but must count each once.
    return isChat
      ? { input: input + written + read, output }
      : { input, "cache write": written, "cache read": read, output };
  };
  const [a, b] = [said, got].map(({ usage }) =>
    Object.entries(countsOf(usage))
      .map(([name, count]) => `${count} ${name}`)
      .join(", "),
  );
  if (a === b) return;
  const wasAsked = !isChat || asksForUsage(attempts.at(-1)!.body);
  run.report(
    "usage-wrong",
    `Found that the upstream counted ${a} tokens; the gateway ${wasAsked ? "" : "did not ask for stream_options.include_usage, and "}said ${b}.`,
  );
}
