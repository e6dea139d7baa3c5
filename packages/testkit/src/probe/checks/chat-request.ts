/**
 * What a chat completions upstream did not get. A gateway may join and mark up text as it likes, so
 * each piece is only sought: once, in order, and from a role that fits.
 */
import { isDeepStrictEqual } from "node:util";
import type { Json } from "../../json.js";
import { quote } from "../diagnostic.js";
import { blocksOf, listOf, objectOf, parsed } from "../values.js";
import { firstLoss, type Loss } from "./messages-request.js";

const SYSTEM_ROLES = ["system", "developer", "user"];

const textsOf = (content: unknown): string[] =>
  blocksOf(content).flatMap(({ text }) => (typeof text === "string" ? text : []));

const functionOf = (holder: unknown): Json => objectOf(objectOf(holder).function);

/** Finds the parts of a conversation in its translation. */
class Translation {
  readonly losses: Loss[] = [];
  readonly #turns: Json[];
  /** The id that each call has upstream, by the one that it had. */
  readonly #ids = new Map<unknown, unknown>();
  /** The turn in which the last part was found. */
  #reached = 0;

  constructor(turns: Json[]) {
    this.#turns = turns;
  }

  system(text: string): void {
    this.#text("the system prompt", text, SYSTEM_ROLES);
  }

  turn({ role, content }: Json): void {
    const earliest = this.#reached;
    for (const block of blocksOf(content)) {
      const found = this.#block(String(role), block);
      if (!found) continue;
      const index = this.#turns.indexOf(found);
      if (index < earliest)
        this.losses.push({ sent: `${quote(block)} in its turn`, got: "it out of order" });
      this.#reached = Math.max(this.#reached, index);
    }
  }

  #block(role: string, block: Json): Json | undefined {
    if (block.type === "text") return this.#text(`the ${role}'s text`, String(block.text), [role]);
    if (block.type === "image") return this.#image(block, "an image");
    if (block.type === "tool_use") return this.#call(block);
    return block.type === "tool_result" ? this.#result(block) : undefined;
  }

  #text(what: string, text: string, roles: string[]): Json | undefined {
    const holders = this.#turns.flatMap((turn) =>
      textsOf(turn.content)
        .join("")
        .split(text.trim())
        .slice(1)
        .map(() => turn),
    );
    const [holder] = holders;
    if (holders.length === 1 && roles.includes(String(holder!.role))) return holder;
    const got = !holder
      ? "no such text"
      : holders.length > 1
        ? `it ${holders.length} times`
        : `it with the role ${quote(holder.role)}`;
    this.losses.push({ sent: `${what} ${quote(text)}`, got });
    return undefined;
  }

  #image({ source }: Json, what: string, isOptional = false): Json | undefined {
    const { media_type, data } = source as { media_type: string; data: string };
    const url = `data:${media_type};base64,${data}`;
    const holder = this.#turns.find(({ content }) =>
      listOf(content).some(({ image_url }) => objectOf(image_url).url === url),
    );
    if (!holder)
      this.losses.push({ sent: what, got: "no image_url with its type and data", isOptional });
    return holder;
  }

  #call({ id, name, input }: Json): Json | undefined {
    const isIt = (call: Json): boolean =>
      functionOf(call).name === name &&
      isDeepStrictEqual(parsed(functionOf(call).arguments), input);
    const holder = this.#turns.find(
      ({ role, tool_calls }) => role === "assistant" && listOf(tool_calls).some(isIt),
    );
    if (holder) this.#ids.set(id, listOf(holder.tool_calls).find(isIt)!.id);
    else {
      const calls = this.#turns.flatMap(({ tool_calls }) => listOf(tool_calls).map(functionOf));
      this.losses.push({
        sent: `a call to ${quote(name)} with ${quote(input)}`,
        got: `the calls ${quote(calls)}`,
      });
    }
    return holder;
  }

  #result({ tool_use_id, content }: Json): Json | undefined {
    for (const block of blocksOf(content))
      if (block.type === "image") this.#image(block, "an image in a tool result", true);
    const [holder] = textsOf(content).map((text) => this.#text("the tool result", text, ["tool"]));
    if (!holder || !this.#ids.has(tool_use_id)) return holder;

    const id = this.#ids.get(tool_use_id);
    const before = this.#turns
      .slice(0, this.#turns.indexOf(holder))
      .findLast(({ role }) => role !== "tool");
    if (typeof id !== "string" || holder.tool_call_id !== id)
      this.losses.push({
        sent: `the result of the call ${quote(id)}`,
        got: `it for ${quote(holder.tool_call_id)}`,
      });
    else if (!listOf(before?.tool_calls).some((call) => call.id === id))
      this.losses.push({
        sent: "a tool result right after its call",
        got: "another message between them, which OpenAI refuses",
      });
    return holder;
  }
}

function toolLosses(sent: Json, got: Json): Loss[] {
  const offered = listOf(got.tools).map(functionOf);
  const choice = objectOf(sent.tool_choice);
  // To offer no tool is one way to forbid calls, and to offer only one is a way to name it.
  if (choice.type === "none" && offered.length === 0) return [];
  const isNarrowed =
    choice.type === "tool" && offered.length === 1 && got.tool_choice === "required";

  const losses = listOf(sent.tools).flatMap(({ name, description, input_schema }): Loss | [] => {
    if (isNarrowed && name !== choice.name) return [];
    const tool = offered.find((each) => each.name === name);
    if (!tool) return { sent: `the tool ${quote(name)}`, got: "no such function" };
    if (!String(tool.description).includes(String(description)))
      return { sent: `a description of ${quote(name)}`, got: quote(tool.description) };
    // Some servers refuse these two keywords, so gateways take them out.
    const { $schema: _dialect, additionalProperties: _open, ...schema } = objectOf(input_schema);
    return firstLoss(schema, tool.parameters, `${String(name)}.input_schema`) ?? [];
  });

  const isKept = {
    tool: isNarrowed || functionOf(got.tool_choice).name === choice.name,
    any: got.tool_choice === "required",
    none: got.tool_choice === "none",
  }[String(choice.type)];
  if (!(isKept ?? (got.tool_choice ?? "auto") === "auto"))
    losses.push({ sent: `tool_choice as ${quote(sent.tool_choice)}`, got: quote(got.tool_choice) });
  if (choice.disable_parallel_tool_use && got.parallel_tool_calls !== false)
    losses.push({
      sent: "disable_parallel_tool_use",
      got: "no parallel_tool_calls: false",
      isOptional: true,
    });
  return losses;
}

export function chatLosses(sent: Json, got: Json): Loss[] {
  const translation = new Translation(listOf(got.messages));
  for (const text of textsOf(sent.system)) translation.system(text);
  for (const turn of listOf(sent.messages)) translation.turn(turn);

  const settings = {
    // A gateway may give thinking room of its own.
    ...(sent.thinking === undefined && { max_tokens: got.max_completion_tokens ?? got.max_tokens }),
    temperature: got.temperature,
    stop_sequences: typeof got.stop === "string" ? [got.stop] : got.stop,
  };
  return [
    ...translation.losses,
    ...toolLosses(sent, got),
    ...Object.entries(settings).flatMap(([key, value]) => {
      const loss = sent[key] === undefined ? undefined : firstLoss(sent[key], value, key);
      return loss ? { ...loss, got: `${loss.got} in ${key.replace("_sequences", "")}` } : [];
    }),
  ];
}
