/** A request as the rules read it. It may be malformed anywhere, so nothing here trusts a type. */
import { isCallType } from "../support/is-call.js";
import { isObject, type JsonObject, type Path } from "../support/values.js";

/** An object in the request, and where it stands. */
export interface Placed {
  value: JsonObject;
  path: Path;
}

/** Neighbouring messages of one role, which the API merges. */
export interface Turn {
  role: unknown;
  /** Of its first message. */
  path: Path;
  blocks: Placed[];
}

/** What `checkRequest` cannot tell from the body alone. */
export interface RequestOptions {
  /** The names in the `anthropic-beta` header. If left out, no field is checked against them. */
  betas?: readonly string[] | undefined;
  /** The request is the `params` of an entry in a batch. */
  inBatch?: boolean | undefined;
}

/** As far as its name shows. */
export interface Model {
  family: string | undefined;
  /** 406 for `claude-opus-4-6`. A name that shows no version gives NaN, which fails any comparison. */
  version: number;
}

export interface Outline {
  body: JsonObject;
  model: Model;
  /** From the header and the body, if they are known. */
  betas: readonly string[] | undefined;
  inBatch: boolean;
  /** For Bedrock or Vertex. */
  isForCloud: boolean;
  messages: Placed[];
  turns: Turn[];
  tools: Placed[];
  system: Placed[];
  /** The blocks of all messages, each after those nested in it. */
  blocks: Placed[];
  /** `thinking.type`, if thinking is on. */
  thinking: unknown;
  format: Placed | undefined;
  /** The last block of a last assistant turn, if that is text for the model to go on from. */
  prefill: Placed | undefined;
  /**
   * The blocks of a last assistant turn that a resumption or credit token vouches for. The server
   * wants them back as it sent them, so the rules for a finished turn do not apply.
   */
  echoed: Set<Placed>;
  /** The server holds the tools and the earlier turns, so nothing can be said of them. */
  continuesThread: boolean;
}

export const fieldsOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Some clients send -1 for a sampling setting that is not set, and the API takes it. */
export const isSet = (value: unknown): value is number => typeof value === "number" && value !== -1;

/** The object under a key, as a list of one or none. */
export function fieldOf({ value, path }: Placed, key: string): Placed[] {
  const field = value[key];
  return isObject(field) ? [{ value: field, path: [...path, key] }] : [];
}

export function objectsIn(list: unknown, path: Path): Placed[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((value: unknown, index) =>
    isObject(value) ? [{ value, path: [...path, index] }] : [],
  );
}

export const ofType = (blocks: Placed[], ...types: string[]): Placed[] =>
  blocks.filter(({ value }) => types.includes(value.type as string));

export const isServerCall = ({ value: { type } }: Placed): boolean =>
  isCallType(type) && type !== "tool_use";

export const isServerResult = ({ value: { type } }: Placed): boolean =>
  typeof type === "string" && type.endsWith("_tool_result");

function blocksOf({ value: { content }, path }: Placed): Placed[] {
  if (typeof content !== "string") return objectsIn(content, [...path, "content"]);
  return content === ""
    ? []
    : [{ value: { type: "text", text: content }, path: [...path, "content"] }];
}

function withNested(block: Placed): Placed[] {
  const { value, path } = block;
  const nested =
    value.type === "tool_result" || value.type === "search_result"
      ? objectsIn(value.content, [...path, "content"])
      : [];
  return [...nested.flatMap(withNested), block];
}

function turnsOf(messages: Placed[]): Turn[] {
  const turns: Turn[] = [];
  for (const message of messages) {
    const { role } = message.value;
    if (turns.length === 0 || turns.at(-1)!.role !== role)
      turns.push({ role, path: message.path, blocks: [] });
    for (const block of blocksOf(message)) turns.at(-1)!.blocks.push(block);
  }
  return turns;
}

/** A paused or compacted turn is sent back last too, and is no prefill. */
function prefillOf(last: Turn | undefined): Placed | undefined {
  if (
    last?.role !== "assistant" ||
    last.blocks.some((block) => isServerCall(block) || isServerResult(block))
  )
    return undefined;
  const block = last.blocks.at(-1);
  return block?.value.type === "text" ? block : undefined;
}

function formatOf({ output_config, output_format }: JsonObject): Placed | undefined {
  const { format } = fieldsOf(output_config);
  if (isObject(format)) return { value: format, path: ["output_config", "format"] };
  return isObject(output_format) ? { value: output_format, path: ["output_format"] } : undefined;
}

function modelOf({ model }: JsonObject): Model {
  const name = typeof model === "string" ? model : "";
  const [, major, minor = 0] = /claude-(?:[a-z]+-)?(\d)(?:[-.](\d)(?!\d))?/.exec(name) ?? [];
  const family = /(?<=claude-[\d.-]{0,4})(opus|sonnet|haiku|fable|mythos)/.exec(name)?.[0];
  return { family, version: Number(major) * 100 + Number(minor) };
}

export function outlineOf(body: JsonObject, { betas, inBatch = false }: RequestOptions): Outline {
  const betasInBody = [body.anthropic_beta].flat().filter((name) => typeof name === "string");
  const messages = objectsIn(body.messages, ["messages"]);
  const turns = turnsOf(messages);
  const { type: thinking } = fieldsOf(body.thinking);
  const last = turns.at(-1);
  const hasToken = fieldsOf(body.resumption).token || body.fallback_credit_token;
  return {
    body,
    model: modelOf(body),
    betas: betas || betasInBody.length > 0 ? [...(betas ?? []), ...betasInBody] : undefined,
    inBatch,
    isForCloud: "anthropic_version" in body,
    messages,
    turns,
    tools: objectsIn(body.tools, ["tools"]),
    system: objectsIn(body.system, ["system"]),
    blocks: turns.flatMap((turn) => turn.blocks.flatMap(withNested)),
    thinking: thinking === "disabled" ? undefined : thinking,
    format: formatOf(body),
    prefill: hasToken ? undefined : prefillOf(last),
    echoed: new Set(hasToken && last?.role === "assistant" ? last.blocks : []),
    continuesThread: fieldsOf(body.thread).type === "continue",
  };
}
