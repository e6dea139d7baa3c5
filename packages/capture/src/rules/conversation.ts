/** Whether what a request sends back is what an earlier reply in the file, or in the session, held. */
import { isDeepStrictEqual } from "node:util";
import type { ContentBlock, Diagnostic, Message } from "#core";
import { diagnostic } from "../found.js";
import { at, listAt, quote, stringAt, type Path } from "../json.js";

const MOST_REMEMBERED = 10_000;

const isThinking = (block: unknown): boolean =>
  /^(redacted_)?thinking$/.test(stringAt(block, "type"));

/** What ties a block that is sent back to the reply that it came in. */
function marksOf(block: unknown): unknown[] {
  const keys = isThinking(block)
    ? ["signature", "data", "thinking"]
    : at(block, "type") === "tool_use"
      ? ["id"]
      : [];
  return keys.map((key) => at(block, key)).filter(Boolean);
}

const thoughtOf = (block: unknown): unknown[] =>
  ["type", "thinking", "signature", "data"].map((key) => at(block, key) ?? "");

const isSameThought = (a: unknown, b: unknown): boolean =>
  isDeepStrictEqual(thoughtOf(a), thoughtOf(b));

/** The request holds plain numbers where the fold kept digits as strings. */
const rounded = (input: unknown): unknown =>
  JSON.parse(JSON.stringify(input ?? null), (_key, value: unknown) =>
    typeof value === "string" && /^-?\d{16,}$/.test(value) ? Number(value) : value,
  );

interface Received {
  block: ContentBlock;
  /** The block as a finding may quote it. */
  shown: unknown;
  /** The thinking and calls of its reply. */
  reply: ContentBlock[];
}

export class Conversation {
  #hasSeenRequest = false;
  /**
   * By mark. A mark proves nothing, and has `undefined`, once it has been seen on two different blocks:
   * some gateways give all thinking one signature, or number the calls of every reply from 0.
   */
  readonly #received = new Map<unknown, Received | undefined>();
  /** Blocks have been let go, and no finding has said so yet. */
  #hasForgotten = false;

  /** `mask` is for a conversation that outlives its file, and with it what is known of its credentials. */
  remember({ content }: Message, mask = (block: unknown): unknown => block): void {
    // A file of replies alone may be far too long to remember.
    if (!this.#hasSeenRequest) return;
    // Blocks before a fallback are rightly left out when the turn is sent back.
    const reply = content
      .slice(content.findLastIndex(({ type }) => type === "fallback") + 1)
      .filter((block) => marksOf(block).length > 0);
    this.#makeRoom();
    const compared = new Map<ContentBlock[], boolean>();
    const isSameReply = (other: ContentBlock[]): boolean =>
      compared.get(other) ?? compared.set(other, isDeepStrictEqual(other, reply)).get(other)!;
    for (const block of reply) {
      const isCall = !isThinking(block);
      const received = { block, shown: isCall && mask(block), reply };
      for (const mark of marksOf(block)) {
        const earlier = this.#received.get(mark);
        const isRepeat =
          earlier && (isCall ? isSameReply(earlier.reply) : isSameThought(earlier.block, block));
        this.#received.set(mark, isRepeat || !this.#received.has(mark) ? received : undefined);
      }
    }
  }

  check(request: unknown): Diagnostic[] {
    this.#hasSeenRequest = true;
    // Requests add marks too, but the latest replies must outlast the request that sends them back.
    this.#makeRoom(2 * MOST_REMEMBERED);
    const messages = listAt(request, "messages");
    const isAssistant = (message: unknown): boolean => at(message, "role") === "assistant";
    const lastTurnEnd = messages.findLastIndex(isAssistant);
    const lastTurnStart =
      messages.findLastIndex((message, index) => index < lastTurnEnd && !isAssistant(message)) + 1;
    const placed = messages.flatMap((message, position) =>
      listAt(isAssistant(message) && message, "content").map((block, index) => ({
        block,
        position,
        path: ["messages", position, "content", index],
      })),
    );

    const found = placed.flatMap(({ block, path }) => this.#checkBlock(block, path));
    const lastTurn = placed
      .filter(({ position }) => position >= lastTurnStart)
      .map(({ block }) => block);
    const thinks = (at(request, "thinking", "type") ?? "disabled") !== "disabled";
    const isEdited = found.some(({ rule }) => rule === "thinking-changed");
    return thinks && !isEdited
      ? [...found, ...this.#checkComplete(lastTurn, ["messages", lastTurnStart])]
      : found;
  }

  #makeRoom(most = MOST_REMEMBERED): void {
    if (this.#received.size <= most) return;
    this.#received.clear();
    this.#hasForgotten = true;
  }

  #checkBlock(block: unknown, path: Path): Diagnostic[] {
    const marks = marksOf(block);
    if (!marks.some((mark) => this.#received.has(mark))) {
      // It is from before the recording began, so a reply with the same mark has another block.
      for (const mark of marks) this.#received.set(mark, undefined);
      return this.#missed(block, path);
    }
    const candidates = marks.flatMap((mark) => this.#received.get(mark) ?? []);
    const [first] = candidates;
    if (!first) return [];
    if (isThinking(block)) {
      if (candidates.some((each) => isSameThought(each.block, block))) return [];
      return [
        diagnostic(
          "error",
          "thinking-changed",
          "Found thinking whose text or signature is not what was received; expected it unedited.",
          path,
        ),
      ];
    }
    const changed = ["name", "input"].find(
      (key) => !isDeepStrictEqual(rounded(at(block, key)), rounded(at(first.block, key))),
    );
    if (!changed) return [];
    const message = `Found the ${changed} ${quote(at(block, changed))} for the call ${quote(at(block, "id"))}; expected ${quote(at(first.shown, changed))}, as received.`;
    return [diagnostic("warning", "call-changed", message, [...path, changed])];
  }

  #missed(block: unknown, path: Path): Diagnostic[] {
    if (!this.#hasForgotten || marksOf(block).length === 0) return [];
    this.#hasForgotten = false;
    const message = `Found a block that may have been received more than ${MOST_REMEMBERED} blocks back, so it and others of that age are not compared; expected a shorter file.`;
    return [diagnostic("warning", "not-compared", message, path)];
  }

  /** Only in a tool loop must the thinking come back: a finished turn may go without. */
  #checkComplete(turn: unknown[], path: Path): Diagnostic[] {
    const call = turn.findLast((block) => at(block, "type") === "tool_use");
    const received = this.#received.get(at(call, "id"))?.reply.filter(isThinking) ?? [];
    const sent = turn.filter(isThinking).slice(-received.length);
    if (received.length === 0 || isDeepStrictEqual(sent.map(thoughtOf), received.map(thoughtOf)))
      return [];
    const found = sent.length === received.length ? "other" : sent.length;
    const message = `Found ${found} thinking blocks in the latest assistant turn; expected the ${received.length} that were received, in order.`;
    return [diagnostic("error", "thinking-changed", message, path)];
  }
}

const MOST_SESSIONS = 20;

/** The conversations that go on from one file to the next, by the name of their session. */
export class Sessions {
  readonly #conversations = new Map<string, Conversation>();

  named(session: string): Conversation {
    const all = this.#conversations;
    const conversation = all.get(session) ?? new Conversation();
    // A map keeps its order, so the first is then the one that was used longest ago.
    all.delete(session);
    if (all.set(session, conversation).size > MOST_SESSIONS) all.delete(all.keys().next().value!);
    return conversation;
  }
}
