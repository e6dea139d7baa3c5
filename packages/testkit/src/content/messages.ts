import * as fc from "fast-check";
import type { Message } from "#core";
import { select, type Selection } from "../catalogue.js";
import { callTagFor, compose, exampleBlock } from "./compose.js";
import { features } from "./features.js";
import { objectsOf, valuesOf, type Ingredients } from "./from-shape.js";
import type { Json } from "../json.js";
import { callsTo, toolFinder, type DeclaredTool } from "./tool-inputs.js";
import { blockShape, extraFields, stopDetailsShape, usageShape } from "./wire-shapes.js";

/** Which content the generator `messages` may produce. */
export interface MessageOptions extends Selection {
  /** A request's `tools`. Client calls then use these names, with inputs that fit their schemas. */
  tools?: readonly DeclaredTool[] | undefined;
}

const WORDS = ["a", "tide", "north", "Hello", "12"];
const PREFIX_BY_UNION: Record<string, string> = { ContentBlock: "block", Citation: "citation" };

/** Generates valid messages, with every type of block, citation and stop reason that the schemas have. */
export function messages(options: MessageOptions = {}): fc.Arbitrary<Message> {
  return messagesOf(options, { asSent: false });
}

/** A handler may be blamed only for what the API could send, which is less than its types allow. */
export function messagesOf(
  options: MessageOptions,
  { asSent }: Pick<Ingredients, "asSent">,
): fc.Arbitrary<Message> {
  const on = select(options);
  const ingredients = { ...ingredientsFor(on, options.include?.includes("beta") ?? false), asSent };
  const wanted = features.filter(({ name }) => on.has(name));
  const unwanted = features.filter(({ name }) => !on.has(name));
  const sometimes = (name: string): fc.Arbitrary<boolean> =>
    fc.nat(7).map((roll) => roll === 7 && on.has(name));
  const counts = fc.record({
    input_tokens: fc.integer({ min: 1, max: 9999 }),
    output_tokens: fc.integer({ min: 2, max: 9999 }),
  });

  return fc
    .record({
      blocks: fc.array(blocksFor(on, ingredients, options.tools), { maxLength: 5 }),
      stopReason: fc.constantFrom(
        "end_turn",
        ...wanted.flatMap(({ example }) => example.stopReason ?? []),
      ),
      stopDetails: fc.array(valuesOf(stopDetailsShape, ingredients), {
        maxLength: on.has("field:stop_details") ? 4 : 0,
      }),
      fields: objectsOf(
        extraFields.filter(({ name }) => on.has(`field:${name}`)),
        ingredients,
      ),
      counts,
      usage: on.has("field:usage")
        ? fc.option(objectsOf(usageShape.fields, ingredients), { freq: 2 })
        : fc.constant(null),
      orphans: sometimes("orphan-result"),
      novelty: sometimes("unknown-fields"),
      // Shapes that chance would hardly ever hit.
      rarity: fc
        .option(fc.constantFrom("many-blocks", "text:long"), { freq: 2 })
        .chain((name) =>
          fc
            .nat(15)
            .map((roll) =>
              roll === 15 ? wanted.find((feature) => feature.name === name) : undefined,
            ),
        ),
    })
    .map(
      ({ blocks, stopReason, stopDetails, fields, usage, orphans, novelty, rarity, ...drawn }) => {
        const ending =
          wanted.find(({ name }) => name === `stop:${stopReason}`)?.example.blocks ?? [];
        const extra = novelty ? { novelty: "abc" } : {};
        return compose({
          blocks: [...(rarity?.example.blocks ?? []), ...blocks, ...ending].map((block) => ({
            ...block,
            ...extra,
          })),
          stopReason,
          stopDetails: (stopDetails as Json[]).find(({ type }) => type === stopReason),
          fields: { ...fields, ...extra, usage: { ...usage, ...drawn.counts } },
          orphans,
        });
      },
    )
    .filter(
      // What a tool's own schema demands is not ours to leave out.
      freeOf(unwanted, options.tools && withPlainInputs),
    );
}

const MOST_REJECTIONS = 2000;

/** A filter for messages. fast-check would draw for ever if none passed, so it gives up instead. */
export function freeOf(
  unwanted: { name: string; isIn(message: Message): boolean }[],
  toChecked: (message: Message) => Message = (message) => message,
): (message: Message) => boolean {
  let rejections = 0;
  return (message) => {
    const checked = toChecked(message);
    const present = unwanted.find((feature) => feature.isIn(checked));
    rejections = present ? rejections + 1 : 0;
    if (present && rejections >= MOST_REJECTIONS)
      throw new RangeError(
        `These options leave no message without "${present.name}". Switch it on.`,
      );
    return !present;
  };
}

function withPlainInputs(message: Message): Message {
  const { input } = exampleBlock("tool_use") as { input: Json };
  return {
    ...message,
    content: message.content.map((block) =>
      block.type === "tool_use" ? { ...block, input } : block,
    ),
  };
}

function ingredientsFor(on: Set<string>, beta: boolean): Omit<Ingredients, "asSent"> {
  const examples = features.filter(({ name }) => on.has(name)).map(({ example }) => example);
  const awkwardText = examples.flatMap((example) => example.text ?? []);
  const awkwardEntries = examples.flatMap((example) => Object.entries(example.input ?? {}));
  const piece = fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(WORDS[0]!, ...awkwardText));
  const text = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(""));
  const entry = fc.oneof(
    fc.tuple(text, text),
    ...(awkwardEntries.length > 0 ? [fc.constantFrom(...awkwardEntries)] : []),
  );
  return {
    beta,
    text,
    jsonObject: fc
      .array(entry, { minLength: on.has("input:empty") ? 0 : 1, maxLength: 3 })
      .map((entries) => structuredClone<Json>(Object.fromEntries(entries))),
    allows(union, tag) {
      const prefix = PREFIX_BY_UNION[union ?? ""];
      return !prefix || on.has(`${prefix}:${tag}`);
    },
  };
}

/** A schema that leaves room for our own awkward input gets that, as the faker's is tame. */
function declaredCalls(
  tools: readonly DeclaredTool[],
  free: fc.Arbitrary<Json>,
): fc.Arbitrary<Json> | undefined {
  const calls = callsTo(tools);
  const toolFor = toolFinder(tools);
  return (
    calls &&
    fc.tuple(calls, fc.option(free, { freq: 2 })).map(([call, drawn]) => {
      const name = drawn && toolFor(drawn.input);
      return name ? { ...drawn, name } : call;
    })
  );
}

function blocksFor(
  on: Set<string>,
  ingredients: Ingredients,
  tools: MessageOptions["tools"],
): fc.Arbitrary<Json> {
  const weighted = blockShape.variants.flatMap(({ tag, fields }) => {
    const isOn = tag === "text" || on.has(`block:${tag}`);
    const lacksCall =
      fields.some(({ name }) => name === "tool_use_id") && !on.has(`block:${callTagFor(tag)}`);
    if (!isOn || lacksCall) return [];
    const drawn = objectsOf(fields, ingredients).map((rest): Json => ({ type: tag, ...rest }));
    const arbitrary = tag === "tool_use" && tools ? declaredCalls(tools, drawn) : drawn;
    return arbitrary
      ? [{ arbitrary, weight: ["text", "tool_use", "thinking"].includes(tag) ? 4 : 1 }]
      : [];
  });
  const hollow = features
    .filter(
      ({ name }) =>
        (name === "text:empty" || (name === "hidden-thinking" && on.has("block:thinking"))) &&
        on.has(name),
    )
    .map(({ example }) => ({ arbitrary: fc.constant(example.blocks![0]!), weight: 1 }));
  return fc.oneof(...weighted, ...hollow);
}
