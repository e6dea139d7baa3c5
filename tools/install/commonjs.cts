// Compiled in a CommonJS project, with an older TypeScript, and then run.
import { FoldError, TapStream, encode, foldMessage, toSse, type Message } from "deltafold";
import { Inspector } from "deltafold/inspect";
import { checkRequest } from "deltafold/request";
import { rules } from "deltafold/rules";

const sent: Message = {
  id: "msg_1",
  type: "message",
  role: "assistant",
  model: "m",
  content: [{ type: "text", text: "At noon." }],
  stop_reason: "end_turn",
};

async function main(): Promise<void> {
  const body = new Response(toSse(encode(sent))).body!;
  const { content } = await foldMessage(body.pipeThrough(new TapStream({ onOutcome() {} })));
  // @ts-expect-error -- the types are there, and not `any`
  const text: number = content[0]?.type === "text" && content[0].text;
  if (String(text) !== "At noon." || [FoldError, Inspector, checkRequest, rules].some((x) => !x))
    throw new Error("Core does not work by require.");
}

void main();
