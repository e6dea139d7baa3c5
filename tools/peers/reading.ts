/** What a client made of a reply, in the terms that all clients share, and whether that is right. */
import { isDeepStrictEqual } from "node:util";
import { toJson } from "#core";

export interface Content {
  text: string;
  thinking: string;
  /** Of the thinking blocks that have one. */
  signatures: string[];
  /** The calls that it offers to the program's own tools. One that it marks as invalid is left out. */
  calls: { id: unknown; name: unknown; json: string }[];
  /** Absent if the client does not tell. */
  stop?: string | null;
}

/** `askedAgain` says that it sent another request, other than to answer calls. */
export type Reading = (Content & { askedAgain?: true }) | { error: string };

/**
 * What a reply means: its content, or an error with a message that must reach the program. One that
 * is `broken` has lost something, so no content is right.
 */
export type Meaning = Content | { error: string } | "broken";

export type Verdict = "right" | "threw" | "wrong" | "asked-again";

/** A message in the API's own shape, which a client may have filled with anything. */
export interface LooseMessage {
  content: Record<string, unknown>[];
  stop_reason?: string | null | undefined;
}

export function contentOf({ content, stop_reason }: LooseMessage): Content {
  const values = (type: string, key: string): string[] =>
    content.flatMap((block) => (block.type === type && block[key] ? [block[key] as string] : []));
  return {
    text: values("text", "text").join(""),
    thinking: values("thinking", "thinking").join(""),
    signatures: values("thinking", "signature"),
    calls: content
      .filter(({ type }) => type === "tool_use")
      .map(({ id, name, input }) => ({ id, name, json: toJson(input) })),
    stop: stop_reason ?? null,
  };
}

const CUT_SHORT = ["max_tokens", "model_context_window_exceeded", "pause_turn", "refusal"];

/** An agent rightly asks for more after a reply that was cut short, or has nothing to show. */
const invitesMore = ({ text, calls, stop }: Content): boolean =>
  CUT_SHORT.includes(stop ?? "") || (text === "" && calls.length === 0);

export function verdictOn(reading: Reading, meaning: Meaning): Verdict {
  const error = meaning !== "broken" && "error" in meaning ? meaning.error : undefined;
  if ("error" in reading)
    return error !== undefined && reading.error.includes(error) ? "right" : "threw";
  const { askedAgain, ...content } = reading;
  if (error !== undefined) return askedAgain ? "right" : "wrong";
  if (meaning === "broken" || "error" in meaning) return askedAgain ? "asked-again" : "wrong";
  const isSame = isDeepStrictEqual({ stop: meaning.stop, ...content }, meaning);
  if (askedAgain && !(isSame && invitesMore(meaning))) return "asked-again";
  return isSame ? "right" : "wrong";
}
