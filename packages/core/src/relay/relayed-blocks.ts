/** Passes on the blocks that the fold has accepted: in order, with empty starts, and each thing once. */
import { streamed } from "../encode/encode.js";
import type { BlockBuilder } from "../fold/block-builder.js";
import type { ContentBlock, Delta, StreamEvent } from "../generated/types.js";
import { withDigitsOf } from "../support/digits.js";
import { BlockQueue, unsplit, type Slot } from "../write/block-queue.js";
import { WriteError } from "../write/event-response.js";
import { wholeCharacters } from "../write/whole-characters.js";

/** By block type: gives the block to send in its place, or `null` to send none. */
export type Rewrites = {
  [Type in ContentBlock["type"]]?: (
    block: Extract<ContentBlock, { type: Type }>,
  ) => ContentBlock | null;
};
type Rewrite = (block: ContentBlock) => ContentBlock | null;

const PIECE_KEYS = {
  text_delta: "text",
  thinking_delta: "thinking",
  input_json_delta: "partial_json",
} as const;
type PieceType = keyof typeof PIECE_KEYS;

interface Passing {
  slot: Slot;
  /** A block that has one is held back until it is whole. */
  rewrite: Rewrite | undefined;
  /** Only the last signature counts, so it waits for the block's end. */
  signature?: object;
  hasFragments?: true;
  /** What cannot go out until the next piece does, and the kind of delta that it came in. */
  half: string;
  halfType?: PieceType;
  /** The further fields of its `content_block_stop`. */
  stop?: object;
}

const extrasOf = (event: object, ...known: string[]): object =>
  withDigitsOf(
    event,
    Object.fromEntries(
      Object.entries(event).filter(([key]) => !["type", "index", ...known].includes(key)),
    ),
  );

export class RelayedBlocks {
  /** Whether any call for the client came, and whether any went out. */
  receivedCalls = false;
  sentCalls = false;

  readonly #queue: BlockQueue;
  readonly #rewrites: Partial<Record<string, Rewrite>>;
  readonly #open = new Map<BlockBuilder, Passing>();

  constructor(write: (text: string) => void, rewrites: Rewrites = {}) {
    this.#queue = new BlockQueue(write);
    this.#rewrites = rewrites as Record<string, Rewrite>;
  }

  rewriteFor(type: string): Rewrite | undefined {
    return Object.hasOwn(this.#rewrites, type) ? this.#rewrites[type] : undefined;
  }

  start(block: BlockBuilder, event: object = {}): void {
    refuseIfGarbled(block);
    const passing: Passing = {
      slot: this.#queue.add(),
      rewrite: this.rewriteFor(block.type),
      half: "",
    };
    this.#open.set(block, passing);
    this.receivedCalls ||= block.type === "tool_use";
    if (passing.rewrite) return;

    this.sentCalls ||= block.type === "tool_use";
    // Fragments would replace an input that is in the start, so that waits for the block's end.
    const fields = block.fields as ContentBlock;
    const [start, deltas] = block.isCall
      ? [withDigitsOf(fields, { ...fields, input: {} }), []]
      : fields.type === "text" || fields.type === "thinking"
        ? streamed(fields, unsplit)
        : [fields, []];
    this.#queue.start(passing.slot, withDigitsOf(fields, start), extrasOf(event, "content_block"));
    for (const delta of deltas) this.#pass(passing, delta, { delta });
  }

  delta(
    block: BlockBuilder,
    event: Extract<StreamEvent, { delta: Delta }>,
    hasExtras: boolean,
  ): void {
    refuseIfGarbled(block);
    const passing = this.#open.get(block)!;
    const { delta } = event;
    if (!passing.rewrite) this.#pass(passing, delta, hasExtras ? extrasOf(event) : { delta });
  }

  /** A call that may yet prove whole, such as one with no input, stays open until `close`. */
  stop(block: BlockBuilder, event: object = {}): void {
    const passing = this.#open.get(block)!;
    // Further fields may hold a copy of the block as it came.
    if (!passing.rewrite) passing.stop = extrasOf(event);
    if (block.isWhole || block.flaw || block.state === "withdrawn") this.close(block);
  }

  close(block: BlockBuilder): void {
    const passing = this.#open.get(block);
    if (!passing) return;
    this.#open.delete(block);
    this.#sendHalf(passing);
    const { slot, rewrite, signature, hasFragments } = passing;
    if (rewrite && block.isWhole) this.#sendRewritten(slot, rewrite(block.value()));
    if (signature) this.#queue.deltaEvent(slot, signature);
    if (!rewrite && block.isCall && !hasFragments)
      this.#queue.delta(slot, { type: "input_json_delta", partial_json: inputOf(block) });
    this.#queue.close(slot, passing.stop);
  }

  closeAll(): void {
    for (const block of this.#open.keys()) this.close(block);
  }

  #pass(passing: Passing, delta: Delta, fields: object): void {
    if (delta.type === "signature_delta") return void (passing.signature = fields);
    if (!Object.hasOwn(PIECE_KEYS, delta.type)) return this.#queue.deltaEvent(passing.slot, fields);

    const type = delta.type as PieceType;
    if (type !== passing.halfType) this.#sendHalf(passing);
    passing.halfType = type;
    const key = PIECE_KEYS[type];
    const given = (delta as Partial<Record<typeof key, string>>)[key]!;
    const isInput = type === "input_json_delta";
    let piece = "";
    // The Python SDK throws on an input that is only white space so far.
    if (isInput && !passing.hasFragments && given.trim() === "") passing.half += given;
    else {
      piece = wholeCharacters(passing, given);
      if (isInput) passing.hasFragments = true;
    }
    if (piece !== given)
      fields = withDigitsOf(fields, {
        ...fields,
        delta: withDigitsOf(delta, { ...delta, [key]: piece }),
      });
    this.#queue.deltaEvent(passing.slot, fields);
  }

  #sendHalf(passing: Passing): void {
    const { slot, half, halfType: type } = passing;
    if (half === "") return;
    passing.half = "";
    if (type === "input_json_delta") passing.hasFragments = true;
    this.#queue.delta(slot, { type, [PIECE_KEYS[type!]]: half } as Delta);
  }

  #sendRewritten(slot: Slot, block: ContentBlock | null): void {
    if (block === null) return;
    if (typeof block?.type !== "string")
      throw new TypeError("A rewrite must return a block, or null.");
    if (block.type === "text" && block.text === "") return;
    this.sentCalls ||= block.type === "tool_use";
    this.#queue.fill(slot, block);
  }
}

/** The input of a call that got no fragments. One that may have been cut goes out unclosed. */
function inputOf(call: BlockBuilder): string {
  const { raw } = call.rawInput();
  return call.isWhole ? raw || "{}" : call.state === "withdrawn" ? raw : raw.slice(0, -1);
}

/** Written out again, its replaced bytes would be good UTF-8, and the call would pass for whole. */
function refuseIfGarbled({ flaw }: BlockBuilder): void {
  if (flaw === "not-utf8") throw new WriteError("The upstream sent a tool call that is not UTF-8.");
}
