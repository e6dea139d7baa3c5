/** Claude Code's `stream-json`: raw events in envelopes, and a line for each finished block. */
import type { Found, Locate } from "../found.js";
import { at, isObject, listAt, type Json } from "../json.js";
import { readJsonReply } from "./bodies.js";

export const isClaudeCodeLine = (value: unknown): boolean =>
  typeof at(value, "type") === "string" &&
  (at(value, "session_id") ?? at(value, "sessionId") ?? at(value, "event", "type")) !== undefined;

interface Gathered {
  message: Json;
  locate: Locate;
}

/** Joins the `assistant` lines of each reply that has no events, as a subagent's has not. */
export class AssistantLines {
  /** By the call that started the agent. Agents run side by side, and each has one reply open. */
  readonly #open = new Map<unknown, Gathered>();
  readonly #streamed: unknown[] = [];

  /** A reply that has events is folded from those alone. */
  noteStreamed(id: unknown): void {
    if (this.#streamed.push(id) > 100) this.#streamed.shift();
  }

  /** Takes any line, and gives the replies that it shows to be over. */
  async *take(line: unknown, locate: Locate): AsyncGenerator<Found> {
    const [type, agent, message] = [
      at(line, "type"),
      at(line, "parent_tool_use_id") ?? null,
      at(line, "message"),
    ];
    const isReply =
      type === "assistant" &&
      isObject(message) &&
      message.model !== "<synthetic>" &&
      !this.#streamed.includes(message.id);
    const open = this.#open.get(agent);
    if (isReply && open && open.message.id === message.id) {
      open.message = {
        ...message,
        content: [...listAt(open.message, "content"), ...listAt(message, "content")],
      };
      return;
    }
    if (type === "result") yield* this.end();
    if (!isReply) return;
    if (open) yield await replyOf(open);
    this.#open.delete(agent);
    this.#open.set(agent, { message, locate });
  }

  async *end(): AsyncGenerator<Found> {
    for (const gathered of this.#open.values()) yield await replyOf(gathered);
    this.#open.clear();
  }
}

async function replyOf({ message, locate }: Gathered): Promise<Found> {
  const found = await readJsonReply(JSON.stringify(message), locate);
  // These lines are written before the stop reason is known.
  return {
    ...found,
    findings: found.findings.filter(({ rule }) => rule !== "stop-reason-missing"),
  };
}
