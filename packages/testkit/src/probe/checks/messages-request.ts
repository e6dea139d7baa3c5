/** What a Messages upstream did not get. The gateway may add fields, and choose the model, the form and call ids. */
import type { Json } from "../../json.js";
import { quote } from "../diagnostic.js";
import type { Observed } from "../exchange.js";
import type { UpstreamAttempt } from "../upstream/attempt.js";
import { blocksOf, listOf, objectOf } from "../values.js";

/** Something that the client sent, and what the upstream got in its place. */
export interface Loss {
  sent: string;
  got: string;
  /** Chat completions has no usual place for it. */
  isOptional?: boolean;
}

/** The first place at which `got` lacks or changes something of `sent`. */
export function firstLoss(sent: unknown, got: unknown, place: string): Loss | undefined {
  const loss = { sent: `${place} as ${quote(sent)}`, got: quote(got) };
  if (typeof sent !== "object" || sent === null) return sent === got ? undefined : loss;
  if (typeof got !== "object" || got === null) return loss;
  if (Array.isArray(sent) && sent.length !== objectOf(got).length) return loss;
  return Object.entries(sent)
    .map(([key, value]) => firstLoss(value, objectOf(got)[key], `${place}.${key}`))
    .find(Boolean);
}

/** With lists for strings, and each call id as the number of its first use. */
function normalised({ model: _model, stream: _stream, ...body }: Json): Json {
  const ids: unknown[] = [];
  const numbered = (id: unknown): string =>
    `the id of call ${ids.includes(id) ? ids.indexOf(id) + 1 : ids.push(id)}`;
  const blocks = (content: unknown): Json[] =>
    blocksOf(content).map((block) => {
      if (block.type === "tool_use") return { ...block, id: numbered(block.id) };
      if (block.type !== "tool_result") return block;
      return {
        ...block,
        tool_use_id: numbered(block.tool_use_id),
        content: blocksOf(block.content),
      };
    });
  return {
    ...body,
    ...(body.system !== undefined && { system: blocksOf(body.system) }),
    messages: listOf(body.messages).map((turn) => ({ ...turn, content: blocks(turn.content) })),
  };
}

export function messagesLosses(
  { body, headers }: Observed["request"],
  attempt: UpstreamAttempt,
): Loss[] {
  const got = normalised(attempt.body);
  const inBody = Object.entries(normalised(body)).flatMap(
    ([key, value]) => firstLoss(value, got[key], key) ?? [],
  );
  const inHeaders = ["anthropic-version", "anthropic-beta"].flatMap((name) => {
    const [sent = [], arrived = []] = [headers.get(name), attempt.headers[name]].map(
      (value) => String(value ?? "").match(/[^\s,]+/g) ?? [],
    ) as string[][];
    return sent.every((word) => arrived.includes(word))
      ? []
      : { sent: `the header ${name}: ${sent.join()}`, got: quote(attempt.headers[name]) };
  });
  return [...inBody, ...inHeaders];
}
