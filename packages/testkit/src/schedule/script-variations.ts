/** Legal ways to share a message out among events. Each leaves the folded message the same. */
import type { Delta } from "#core";
import { isCall } from "#core/inspect";
import type { Json } from "../json.js";
import { escapeNonAscii } from "../bytes/json-text.js";
import { inLayer, type Choose } from "../variation.js";
import { payloadOf, withPayload, type BlockScript, type Script } from "./script.js";

type Apply = (script: Script, choose: Choose) => Script;

/** Changes each block on which the choice falls. */
const eachBlock =
  (change: (block: BlockScript, choose: Choose) => Partial<BlockScript> | false): Apply =>
  (script, choose) => ({
    ...script,
    blocks: script.blocks.map((block) => ({
      ...block,
      ...(choose(2) === 0 && change(block, choose)),
    })),
  });

const fragment = (partial_json: string): Delta => ({ type: "input_json_delta", partial_json });

const rewriteInput = (rewrite: (json: string) => string): Apply =>
  eachBlock(
    (block) =>
      isCall(block.start) && {
        deltas: block.deltas.map((delta) => fragment(rewrite(payloadOf(delta)!))),
      },
  );

type Place = "plain" | "escape" | "surrogate";

/** What a cut before each position of a payload would fall inside. */
function placesIn(payload: string, isJson: boolean): Place[] {
  const places = Array.from<Place>({ length: payload.length }).fill("plain");
  for (const { 0: match, index } of payload.matchAll(
    isJson ? /\\u....|\\.|[\u{10000}-\u{10FFFF}]/gu : /[\u{10000}-\u{10FFFF}]/gu,
  )) {
    places.fill(match.startsWith("\\") ? "escape" : "surrogate", index + 1, index + match.length);
  }
  return places;
}

const MOST_PIECES = 80;

/** Cuts payloads at places of one kind. Earlier cuts are kept, so the kinds combine. */
const splitAt = (kind: Place): Apply =>
  eachBlock((block, choose) => {
    const places = placesIn(
      block.deltas.map((delta) => payloadOf(delta) ?? "").join(""),
      isCall(block.start),
    );
    let [offset, cuts] = [0, 0];
    const deltas = block.deltas.flatMap((delta) => {
      const payload = payloadOf(delta);
      if (!payload) return [delta];
      const starts = [0];
      for (
        let at = 1;
        at < payload.length && cuts < MOST_PIECES;
        at += 1 + choose(kind === "plain" ? 12 : 2)
      ) {
        if (places[offset + at] === kind) cuts += Math.sign(starts.push(at));
      }
      offset += payload.length;
      return starts.map((start, n) => withPayload(delta, payload.slice(start, starts[n + 1])));
    });
    return { deltas };
  });

function emptyDeltaFor(block: BlockScript): Delta | undefined {
  if (isCall(block.start)) return fragment("");
  if (block.start.type === "text") return { type: "text_delta", text: "" };
  return block.start.type === "thinking" ? { type: "thinking_delta", thinking: "" } : undefined;
}

const without = (object: Json, key: string): Json =>
  Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));

const mapValues = (object: Json, change: (value: unknown, key: string) => unknown): Json =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Changes the counts in the start that a later event will send again. */
const restate =
  (change: (value: unknown) => unknown): Apply =>
  (script) => {
    const final = script.endings.at(-1)?.usage ?? {};
    const usage = mapValues(script.start.usage, (value, key) =>
      key !== "output_tokens" && (final[key] ?? null) !== null ? change(value) : value,
    );
    return { ...script, start: { ...script.start, usage } };
  };

/** Changes the counts at the end that the start already has right. */
const unsay =
  (value: null | undefined): Apply =>
  (script) => ({
    ...script,
    endings: script.endings.map((ending) => ({
      ...ending,
      usage: mapValues(ending.usage, (count, key) =>
        key !== "output_tokens" && JSON.stringify(count) === JSON.stringify(script.start.usage[key])
          ? value
          : count,
      ),
    })),
  });

export const scriptVariations = inLayer<{ apply: Apply }>("schedule", [
  {
    name: "spaced-input",
    description: "Tool input with white space between its tokens",
    evidence: "recorded",
    apply: rewriteInput(
      (json) => ` ${JSON.stringify(JSON.parse(json), undefined, 1).replace(/\n +/g, "\n")} `,
    ),
  },
  {
    name: "escaped-input",
    description: "Tool input with \\u escapes",
    apply: rewriteInput(escapeNonAscii),
  },
  {
    name: "spelled-empty-input",
    description: "An empty input sent as the fragment {}",
    apply: eachBlock(
      (block) => isCall(block.start) && block.deltas.length === 0 && { deltas: [fragment("{}")] },
    ),
  },
  {
    name: "input-at-start",
    description: "A call's whole input in its start, with no fragments",
    evidence: "recorded",
    apply: eachBlock((block) => isCall(block.start) && { start: block.whole, deltas: [] }),
  },
  {
    name: "text-at-start",
    description: "A text or thinking block whose start already holds some text",
    apply: eachBlock(({ start, deltas }) => {
      const position = deltas.findIndex(
        (delta) => delta.type === `${start.type as string}_delta` && payloadOf(delta),
      );
      if (position < 0) return false;
      const [first = "", ...rest] = payloadOf(deltas[position]!)!;
      const others = rest.length > 0 ? [withPayload(deltas[position]!, rest.join(""))] : [];
      return {
        start: { ...start, [start.type as string]: first },
        deltas: deltas.toSpliced(position, 1, ...others),
      };
    }),
  },
  {
    name: "bare-start",
    description: "A start with no `signature` or `citations` key for its deltas to fill",
    apply: eachBlock(({ start, deltas }) => {
      const has = (type: string): boolean => deltas.some((delta) => delta.type === type);
      return {
        start: has("signature_delta")
          ? without(start, "signature")
          : has("citations_delta")
            ? without(start, "citations")
            : start,
      };
    }),
  },
  {
    name: "citations-last",
    description: "Citations after the text that they support",
    apply: eachBlock(({ deltas }) => ({
      deltas: deltas.toSorted(
        (a, b) => Number(a.type === "citations_delta") - Number(b.type === "citations_delta"),
      ),
    })),
  },
  {
    name: "split-deltas",
    description: "Text and tool input in many pieces",
    evidence: "recorded",
    family: "split-deltas",
    apply: splitAt("plain"),
  },
  {
    name: "split-escapes",
    description: "Tool input cut inside an escape",
    evidence: "recorded",
    family: "split-deltas",
    apply: splitAt("escape"),
  },
  {
    name: "split-surrogates",
    description: "Text cut between the halves of a surrogate pair",
    family: "split-deltas",
    apply: splitAt("surrogate"),
  },
  {
    name: "empty-deltas",
    description: "Deltas whose text is empty",
    evidence: "recorded",
    apply: eachBlock((block) => {
      const empty = emptyDeltaFor(block);
      const end = block.deltas.at(-1)?.type === "signature_delta" ? -1 : block.deltas.length;
      return empty !== undefined && { deltas: [empty, ...block.deltas.toSpliced(end, 0, empty)] };
    }),
  },
  {
    name: "late-usage",
    description: "Counts that are zero or null until message_delta",
    evidence: "recorded",
    apply: restate((value) => (typeof value === "number" ? 0 : null)),
  },
  {
    name: "falling-usage",
    description: "Counts that are lower at the end than at the start",
    evidence: "recorded",
    apply: restate((value) => (typeof value === "number" ? value + 100 : value)),
  },
  {
    name: "zeroed-usage",
    description: "A count that message_delta corrects to zero",
    evidence: "recorded",
    apply: (script) =>
      script.message.usage?.cache_read_input_tokens === 0
        ? {
            ...script,
            start: {
              ...script.start,
              usage: { ...script.start.usage, cache_read_input_tokens: 5 },
            },
          }
        : script,
  },
  {
    name: "null-usage",
    description: "Null in message_delta for counts that the start gave",
    evidence: "documented",
    apply: unsay(null),
  },
  {
    name: "sparse-usage",
    description: "A message_delta that repeats no count",
    evidence: "recorded",
    apply: unsay(undefined),
  },
  {
    name: "early-message-delta",
    description: "A message_delta with running counts before the last one",
    evidence: "documented",
    apply: (script) => ({
      ...script,
      endings: [
        {
          type: "message_delta",
          delta: { stop_reason: null, stop_sequence: null },
          usage: { output_tokens: 1 },
        },
        ...script.endings,
      ],
    }),
  },
  {
    name: "late-message-delta",
    description: "A last message_delta with only usage, and a null stop reason",
    apply(script) {
      const last = script.endings.at(-1)!;
      const late = {
        type: "message_delta",
        delta: mapValues(last.delta, () => null),
        usage: { output_tokens: last.usage.output_tokens },
      };
      return {
        ...script,
        endings: [
          ...script.endings.slice(0, -1),
          { ...last, usage: { ...last.usage, output_tokens: 1 } },
          late,
        ],
      };
    },
  },
  {
    name: "prefilled-block",
    description: "A first block that is already in message_start",
    family: "prefilled",
    apply(script) {
      const [first, ...blocks] = script.blocks;
      if (!first || first.start.type === "fallback") return script;
      return {
        ...script,
        blocks,
        start: { ...script.start, content: [...script.start.content, first.whole] },
      };
    },
  },
  {
    name: "prefilled-start",
    description: "The whole message in message_start, with no message_delta",
    evidence: "recorded",
    onlyForCalls: true,
    family: "prefilled",
    apply: ({ message }) => ({
      message,
      start: { ...structuredClone(message), usage: { ...message.usage } },
      blocks: [],
      endings: [],
    }),
  },
]);
