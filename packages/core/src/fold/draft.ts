import * as guards from "../generated/guards.js";
import type {
  ContentBlock,
  Delta,
  Message,
  StartedMessage,
  StreamEvent,
} from "../generated/types.js";
import type { Journal } from "../journal.js";
import type { Limits } from "../options.js";
import { isSameJson, put, type JsonObject } from "../support/values.js";
import { show } from "../support/wording.js";
import { refuse } from "../wire/limits.js";
import { Block } from "./block.js";

type Event<Type> = Extract<StreamEvent, { type: Type }>;

/** What a `message_delta` may not overwrite, since other events own it. */
export const FIXED_KEYS: readonly string[] = ["id", "type", "role", "model", "content", "usage"];

/** A message as it is being folded. It takes only events that `order.ts` has admitted. */
export class Draft {
  /** By index on the wire. Unfinished calls and withdrawn blocks are here, and not in the message. */
  readonly blocks: Block[] = [];
  /** True for a non-streaming body, which cannot show where a call's input was cut. */
  readonly arrivedWhole: boolean;
  readonly limits: Limits;
  /** The index of the last `fallback` block. */
  lastFallback = -1;
  sawMessageDelta = false;
  stopped = false;

  readonly #start: StartedMessage;
  readonly #fields: JsonObject;
  #usage: JsonObject | undefined;
  #callIds: Set<unknown> | undefined;

  readonly #journal: Journal;
  #untouched = true;

  constructor(start: StartedMessage, limits: Limits, journal: Journal, arrivedWhole = false) {
    this.arrivedWhole = arrivedWhole;
    this.#start = start;
    this.#fields = { ...start };
    this.#usage = start.usage ? { ...start.usage } : undefined;
    this.limits = limits;
    this.#journal = journal;
    for (const block of start.content) {
      const added = this.#addBlock(this.blocks.length, block);
      if (!added) break;
      added.stop(limits, journal);
    }
  }

  /** The message's fields other than `content` and `usage`, as they stand. */
  get fields(): Readonly<JsonObject> {
    return this.#fields;
  }

  get usage(): Readonly<JsonObject> | undefined {
    return this.#usage;
  }

  /** A copy of the message with the given content. */
  messageWith(content: ContentBlock[]): Message {
    const message: JsonObject = { ...this.#fields, content };
    if (this.#usage) message.usage = { ...this.#usage };
    return message as Message;
  }

  isJustStartedWith(message: StartedMessage): boolean {
    return this.#untouched && isSameJson(message, this.#start);
  }

  apply(event: StreamEvent): void {
    switch (event.type) {
      case "content_block_delta":
        return this.#addDelta(this.blocks[event.index]!, event.delta);
      case "content_block_start":
        return this.#startBlock(event);
      case "content_block_stop":
        return this.#stopBlock(this.blocks[event.index]!, event.incomplete === true);
      case "message_delta":
        return this.#update(event);

      default:
    }
  }

  #startBlock({ index, content_block: start }: Event<"content_block_start">): void {
    this.#untouched = false;
    if (!this.#addBlock(index, start)) return;
    if (this.#fields.incomplete_content) this.#fields.incomplete_content = [];
    if (start.type === "fallback") this.#fields.model = start.to.model;
  }

  #addBlock(index: number, start: ContentBlock): Block | undefined {
    const journal = this.#journal;
    if (index >= this.limits.blocks) return refuse("blocks", this.limits, journal);
    const previous = this.blocks[index - 1];
    if (previous) previous.followed = true;

    const block = new Block(index, start, journal.position());
    const { id } = block.fields;
    if (block.isCall && id !== undefined) {
      if ((this.#callIds ??= new Set()).has(id)) {
        journal.fail(
          "duplicate-tool-id",
          `Found the id ${show(id)} on a second call, in block ${index}; expected each call to have its own.`,
        );
        return undefined;
      }
      this.#callIds.add(id);
    }
    if (start.type === "fallback") this.lastFallback = index;
    return (this.blocks[index] = block);
  }

  #addDelta(block: Block, delta: Delta): void {
    // `add` gives nothing for a delta that it does not know.
    if (block.add(delta, this.#journal) || !guards.Delta.keysOf(delta.type)) return;
    const finding = `Found ${delta.type} for block ${block.index}, a ${show(block.type)} block; expected a delta that fits it.`;
    this.#journal.fail("delta-block-mismatch", finding, ["delta", "type"]);
  }

  #stopBlock(block: Block, incomplete: boolean): void {
    if (!incomplete) return block.stop(this.limits, this.#journal);
    block.state = "withdrawn";
    this.#callIds?.delete(block.fields.id);
    this.#fields.incomplete_content = block.incompleteForms();
  }

  #update({
    delta,
    usage,
    context_management,
    input_transformations,
  }: Event<"message_delta">): void {
    this.#untouched = false;
    this.sawMessageDelta = true;
    const reason = this.#fields.stop_reason;
    if (reason && delta.stop_reason && delta.stop_reason !== reason) {
      const finding = `Found the stop reason ${show(delta.stop_reason)} after ${show(reason)}; expected one. The later wins.`;
      this.#journal.warn("stop-reason-changed", finding, ["delta", "stop_reason"]);
    }
    overwrite(this.#fields, delta, FIXED_KEYS);
    overwrite(this.#fields, { context_management, input_transformations });
    if (usage) overwrite((this.#usage ??= {}), usage);
    else
      this.#journal.warn(
        "usage-missing",
        "Found a message_delta with no usage; expected the final counts.",
      );
  }
}

/** Later values replace earlier ones whole, and are never added to them. Null erases nothing. */
function overwrite(target: JsonObject, changes: JsonObject, except: readonly string[] = []): void {
  for (const key of Object.keys(changes)) {
    const value = changes[key];
    if (value === undefined || except.includes(key)) continue;
    if (value !== null || !Object.hasOwn(target, key)) put(target, key, value);
  }
}
