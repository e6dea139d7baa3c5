/** The named things that a message can hold. Each can be detected, left out, or shown alone. */
import type { Message } from "#core";
import { isCall } from "#core/inspect";
import { inLayer, type Entry } from "../variation.js";
import { compose, exampleBlock, textBlock, type Parts } from "./compose.js";
import { exampleFields, exampleOf } from "./from-shape.js";
import type { Json } from "../json.js";
import {
  blockShape,
  citationShape,
  extraFields,
  stopDetailsShape,
  stopReasonShape,
  usageShape,
} from "./wire-shapes.js";

interface Feature {
  isIn(message: Message): boolean;
  /** What it adds to a message. */
  example: Partial<Parts> & { text?: string; input?: Json; citation?: Json };
  /** It is shown by itself, and is never part of the message that carries other variations. */
  alone?: true;
}

/** A value, and every key and value inside it. */
function valuesIn(value: unknown, found: unknown[] = []): unknown[] {
  found.push(value);
  if (typeof value !== "object" || value === null) return found;
  for (const [key, inner] of Object.entries(value)) {
    found.push(key);
    valuesIn(inner, found);
  }
  return found;
}

const stringsByMessage = new WeakMap<Message, string[]>();
const stringsIn = (message: Message): string[] => {
  const strings =
    stringsByMessage.get(message) ?? valuesIn(message).filter((value) => typeof value === "string");
  stringsByMessage.set(message, strings);
  return strings;
};
const inputsIn = ({ content }: Message): Json[] =>
  content.flatMap((block) => (isCall(block) ? [block.input] : []));
const countOf = ({ content }: Message, type: string): number =>
  content.filter((block) => block.type === type).length;
const depthOf = (value: unknown): number =>
  typeof value === "object" && value !== null
    ? 1 + Math.max(0, ...Object.values(value).map(depthOf))
    : 0;

function text(
  name: string,
  description: string,
  example: string,
  sign: RegExp,
  marks?: typeof recorded,
): Entry<Feature> {
  const isIn = (message: Message): boolean => stringsIn(message).some((each) => sign.test(each));
  return { name: `text:${name}`, description, example: { text: example }, isIn, ...marks };
}

function input(
  name: string,
  description: string,
  json: string,
  has: (input: Json) => boolean,
  marks?: typeof recorded,
): Entry<Feature> {
  const isIn = (message: Message): boolean => inputsIn(message).some(has);
  return {
    name: `input:${name}`,
    description,
    example: { input: JSON.parse(json) as Json },
    isIn,
    ...marks,
  };
}

const recorded = { evidence: "recorded" } as const;

/** What the schemas describe, and recorded traffic shows too. A test holds this list to a corpus. */
const RECORDED =
  /^(block:(?!container_upload|mcp_tool_listing|fallback)|citation:(char|web_search_result)_location|stop:(stop_sequence|max_tokens|pause_turn)|field:(container|context_management))/;

/** A feature that comes from the schemas. */
const declared = (
  name: string,
  isBeta: boolean | undefined,
): Omit<Entry<unknown>, "description"> => ({
  name,
  evidence: RECORDED.test(name) ? "recorded" : "documented",
  ...(isBeta && { beta: true }),
});

const awkwardText = [
  text("quotes", "Quotes, backslashes and braces in text", '"q" \\n }{\\', /["\\{}]/, recorded),
  text("newlines", "Line breaks and tabs in text", "a\n\nb\r\n\tc", /[\n\r\t]/, recorded),
  text("spaces", "Text that begins or ends with a space", "  ", /^ | $| {2}/, recorded),
  text(
    "accents",
    "Characters of two and three bytes, and a combining mark",
    "ée\u0301潮",
    /[\u00A1-\u1FFF\u3000-\uD7FF]/,
    recorded,
  ),
  text("astral", "Characters beyond U+FFFF", "🌊", /[\u{10000}-\u{10FFFF}]/u, recorded),
  text(
    "sse-words",
    "Text that looks like SSE, or like its sentinels",
    "data: event: error message_stop [DONE]",
    /data:|event:|message_stop|DONE/,
  ),
  text(
    "line-separators",
    "U+2028, U+2029 and U+0085, which end no line in SSE",
    "a\u2028b\u2029c\u0085d",
    /[\u2028\u2029\u0085]/,
  ),
  text("feff", "U+FEFF inside text, where it is no byte order mark", "\uFEFF", /\uFEFF/),
  // oxlint-disable-next-line no-control-regex -- NUL is the awkward text
  text(
    "oddities",
    "NUL, U+FFFD, and patterns that `replace` would expand",
    "\0\uFFFD$&",
    /[\0\uFFFD$]/,
  ),
];

const awkwardInput = [
  input(
    "values",
    "Numbers, booleans, lists and null in tool input",
    '{"values":[0,-1.5,1e-7,true,false,null,"",[],{}],"none":null}',
    (json) =>
      valuesIn(json)
        .slice(1)
        .some((value) => typeof value !== "string" && (!value || typeof value !== "object")),
    recorded,
  ),
  input(
    "proto",
    "The keys `__proto__` and `constructor` in tool input",
    '{"__proto__":{"a":"b"},"constructor":"c"}',
    (json) => valuesIn(json).some((key) => key === "__proto__" || key === "constructor"),
  ),
  input(
    "deep",
    "Tool input nested 40 deep",
    `${'{"deep":'.repeat(40)}"a"${"}".repeat(40)}`,
    (json) => depthOf(json) > 8,
  ),
];

const blocks = blockShape.variants
  .filter(({ tag }) => tag !== "text")
  .map(({ tag, beta }): Entry<Feature> => ({
    ...declared(`block:${tag}`, beta),
    description: `A ${tag} block`,
    ...(tag.endsWith("_result") && { family: "results" }),
    ...(tag !== "thinking" && tag !== "tool_use" && { alone: true }),
    // The message that shows several features has one call, which takes all the awkward input.
    example: tag === "tool_use" ? { input: {} } : { blocks: [exampleBlock(tag)] },
    isIn: (message) => countOf(message, tag) > 0,
  }));

const citations = citationShape.variants.map(({ tag, fields, beta }, position): Entry<Feature> => ({
  ...declared(`citation:${tag}`, beta),
  description: `A ${tag} citation`,
  family: "citations",
  ...(position > 1 && { alone: true }),
  example: { citation: { type: tag, ...exampleFields(fields) } },
  isIn: ({ content }) =>
    content.some(
      (block) => block.type === "text" && block.citations?.some(({ type }) => type === tag),
    ),
}));

const ENDING_BLOCK: Record<string, string> = {
  pause_turn: "server_tool_use",
  compaction: "compaction",
};

const stops = [...stopReasonShape.stable, ...stopReasonShape.beta]
  .filter((reason) => reason !== "end_turn" && reason !== "tool_use")
  .map((reason): Entry<Feature> => ({
    ...declared(`stop:${reason}`, stopReasonShape.beta.includes(reason)),
    description: `The stop reason ${reason}`,
    family: "stops",
    alone: true,
    example: {
      stopReason: reason,
      blocks: ENDING_BLOCK[reason] ? [exampleBlock(ENDING_BLOCK[reason])] : [],
    },
    isIn: (message) => message.stop_reason === reason,
  }));

const fields = extraFields.map(({ name, shape, beta }): Entry<Feature> => ({
  ...declared(`field:${name}`, beta),
  description: `A message with ${name}`,
  alone: true,
  example: { fields: { [name]: exampleOf(shape) } },
  isIn: (message) => Boolean((message as Json)[name]),
}));

const call = exampleBlock("tool_use");

const arrangements: Entry<Feature>[] = [
  {
    name: "field:stop_details",
    description: "A message with stop_details",
    evidence: "documented",
    alone: true,
    example: { stopReason: "refusal", stopDetails: exampleOf(stopDetailsShape) as Json },
    isIn: (message) => Boolean(message.stop_details),
  },
  {
    name: "field:usage",
    description: "Cache counts and the other details of usage",
    evidence: "recorded",
    example: {
      fields: { usage: { ...(exampleOf(usageShape) as Json), cache_read_input_tokens: 0 } },
    },
    isIn: ({ usage }) => Object.keys(usage ?? {}).length > 2,
  },
  {
    name: "unknown-fields",
    description: "Fields that no schema has, on the message and on a block",
    evidence: "documented",
    alone: true,
    example: { fields: { novelty: "abc" }, blocks: [{ ...textBlock(), novelty: "abc" }] },
    isIn: (message) => [message, ...message.content].some((each) => "novelty" in each),
  },
  {
    name: "no-content",
    description: "A message with no blocks",
    evidence: "recorded",
    alone: true,
    example: {},
    isIn: ({ content }) => content.length === 0,
  },
  {
    name: "text:empty",
    description: "A text block with no text",
    evidence: "recorded",
    alone: true,
    example: { blocks: [textBlock("")] },
    isIn: ({ content }) => content.some((block) => block.type === "text" && block.text === ""),
  },
  {
    name: "text:long",
    description: "A delta of more than 64 KiB",
    evidence: "recorded",
    alone: true,
    example: { blocks: [textBlock("abcdefg".repeat(10_000))] },
    isIn: (message) => stringsIn(message).some((each) => each.length > 1000),
  },
  {
    name: "input:empty",
    description: "A call whose input is {}",
    evidence: "recorded",
    alone: true,
    example: { blocks: [{ ...call, input: {} }] },
    isIn: (message) => inputsIn(message).some((json) => Object.keys(json).length === 0),
  },
  {
    name: "hidden-thinking",
    description: "Thinking that has a signature and no text",
    evidence: "recorded",
    alone: true,
    example: { blocks: [{ type: "thinking", thinking: "" }] },
    isIn: ({ content }) =>
      content.some((block) => block.type === "thinking" && block.thinking === ""),
  },
  {
    name: "several-texts",
    description: "More than one text block",
    evidence: "recorded",
    alone: true,
    example: { blocks: [textBlock("one"), textBlock("two")] },
    isIn: (message) => countOf(message, "text") > 1,
  },
  {
    name: "parallel-calls",
    description: "More than one client tool call",
    evidence: "recorded",
    alone: true,
    example: { blocks: [call, { ...call, input: { days: "two" } }] },
    isIn: (message) => countOf(message, "tool_use") > 1,
  },
  {
    name: "orphan-result",
    description: "A result whose call was in the turn before",
    evidence: "recorded",
    alone: true,
    example: { blocks: [exampleBlock("web_search_tool_result")], orphans: true },
    isIn: ({ content }) =>
      content.some(
        (result) =>
          "tool_use_id" in result &&
          !content.some((block) => "id" in block && block.id === result.tool_use_id),
      ),
  },
  {
    name: "many-blocks",
    description: "Indexes of two digits",
    evidence: "recorded",
    alone: true,
    example: { blocks: Array.from("abcdefghijkl", (letter) => textBlock(letter)) },
    isIn: ({ content }) => content.length > 10,
  },
];

export const features = inLayer<Feature>("content", [
  ...blocks,
  ...awkwardText,
  ...awkwardInput,
  ...citations,
  ...stops,
  ...fields,
  ...arrangements,
]);

export const featuresOf = (message: Message): string[] =>
  features.filter((feature) => feature.isIn(message)).map(({ name }) => name);

/** A small message that shows the named features. With none, it is one block of plain text. */
export function exampleMessage(names: string[]): Message {
  if (names.includes("no-content")) return compose({ blocks: [] });
  const examples = features
    .filter(({ name }) => names.includes(name))
    .map(({ example }) => example);
  const awkward = examples.map((example) => example.text ?? "").join("");
  const cited = examples.flatMap((example) => example.citation ?? []);
  const inputs = examples.flatMap((example) => (example.input ? [example.input] : []));

  const own = examples.flatMap((example) => example.blocks ?? []);
  const hasOwnText = own.some((block) => block.type === "text");
  // Awkward text goes at both ends, where trimming and stripping strike.
  const words = `${awkward}Hello${awkward}`;
  const prose = hasOwnText
    ? []
    : [{ ...textBlock(words), ...(cited.length > 0 && { citations: cited }) }];
  const entries: [string, unknown][] = [
    ["port", `north${awkward}`],
    ...inputs.flatMap((json) => Object.entries(json)),
  ];
  const calls = inputs.length > 0 ? [{ ...call, input: Object.fromEntries(entries) }] : [];
  const thinking = own
    .filter((block) => block.type === "thinking")
    .map((block) => ({ ...block, thinking: block.thinking && words }));

  return compose({
    ...(Object.assign({}, ...examples) as Partial<Parts>),
    fields: Object.assign({}, ...examples.map((example) => example.fields)) as Json,
    blocks: [...thinking, ...prose, ...own.filter((block) => block.type !== "thinking"), ...calls],
  });
}
