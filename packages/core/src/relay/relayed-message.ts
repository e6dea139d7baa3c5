/** Writes the events that the fold accepts in the API's own form. */
import { FIXED_KEYS } from "../decode/extras.js";
import { isWholeMessage } from "../decode/foreign.js";
import { frameOf } from "../encode/sse.js";
import type { MessageBuilder } from "../fold/message-builder.js";
import type { Outcome } from "../fold/outcome.js";
import type { Message, StreamEvent } from "../generated/types.js";
import { withDigitsOf } from "../support/digits.js";
import { isCutShort } from "../support/stop-reasons.js";
import { isSameJson, type JsonObject } from "../support/values.js";
import { fittingReason, withCounts } from "../write/endings.js";
import { WriteError } from "../write/event-response.js";
import { RelayedBlocks, type Rewrites } from "./relayed-blocks.js";

/** The API sends these in `message_delta`, but beside its `delta`. */
const BESIDE_DELTA = ["context_management", "input_transformations"];
const ALWAYS_IN_DELTA = ["stop_details", "container", "incomplete_content"];

export class RelayedMessage {
  /** The upstream's own, whose further fields go out with the error. */
  errorEvent: object | undefined;

  readonly #write: (text: string) => void;
  readonly #blocks: RelayedBlocks;
  /** Unknown events and further fields can copy the content, as those of the Python SDK's helper do. */
  readonly #passesExtras: boolean;
  #builder: MessageBuilder | undefined;
  #sentStart: JsonObject | undefined;
  #completed = 0;
  #hasWithdrawn = false;
  /** Several `message_delta` events become one, which waits with `message_stop` for the fold's verdict. */
  #lastDelta: { delta?: object } = {};
  #lastStop: object = {};

  constructor(write: (text: string) => void, rewrites: Rewrites | undefined) {
    this.#write = write;
    this.#blocks = new RelayedBlocks(write, rewrites);
    this.#passesExtras = !Object.values(rewrites ?? {}).some(Boolean);
  }

  /** No event may come before the start, but a comment keeps the connection alive. */
  ping(event: StreamEvent = { type: "ping" }): void {
    this.#write(this.#sentStart ? frameOf(event) : ": ping\n\n");
  }

  add(event: StreamEvent, builder: MessageBuilder | undefined): void {
    const blocks = this.#blocks;
    switch (event.type) {
      case "content_block_delta":
        return blocks.delta(builder!.blocks[event.index]!, event, Object.keys(event).length > 3);
      case "content_block_start":
        this.#closeCompleted();
        return blocks.start(builder!.blocks[event.index]!, event);
      case "content_block_stop":
        return this.#stopBlock(event, builder!);
      case "message_start":
        return this.#builder ? undefined : this.#start(event, builder!);
      case "message_delta":
        if (this.#passesExtras)
          this.#lastDelta = withDigitsOf(event, { ...this.#lastDelta, ...event });
        return this.#closeCompleted();
      case "message_stop":
        return void (this.#lastStop = this.#passesExtras ? event : { type: event.type });
      case "ping":
        return this.ping(event);
      case "error":
        return void (this.errorEvent = event);
      default:
        if (this.#passesExtras && !isWholeMessage(event)) this.#write(frameOf(event));
    }
  }

  end({ message, unfinished }: Extract<Outcome, { status: "complete" }>): void {
    const blocks = this.#blocks;
    // A rewrite gets whole blocks only. Without a stop reason that tells of the cut, the call would just vanish.
    if (
      !isCutShort(message.stop_reason) &&
      unfinished.some(({ type, why }) => why !== "incomplete" && blocks.rewriteFor(type))
    )
      throw new WriteError("The upstream sent a tool call that is not whole.");
    blocks.closeAll();

    const fields: JsonObject = {
      ...message,
      incomplete_content: this.#listedAsIncomplete(message),
    };
    const delta: JsonObject = {
      stop_reason: message.stop_reason ?? null,
      stop_sequence: message.stop_sequence ?? null,
    };
    const event: JsonObject = { type: "message_delta", delta, ...this.#lastDelta };
    for (const [key, value] of Object.entries(fields)) {
      const isNews = ALWAYS_IN_DELTA.includes(key) || !isSameJson(value, this.#sentStart![key]);
      if (BESIDE_DELTA.includes(key)) event[key] = isNews ? value : event[key];
      else if (isNews && !FIXED_KEYS.includes(key) && value !== undefined) delta[key] = value;
    }
    if (message.stop_reason && blocks.sentCalls !== blocks.receivedCalls) {
      delta.stop_reason = fittingReason(message.stop_reason, blocks.sentCalls);
      if (delta.stop_reason !== "stop_sequence") delta.stop_sequence = null;
    }
    withDigitsOf(this.#lastDelta.delta ?? {}, delta);
    Object.assign(event, { delta, usage: withCounts(message.usage) });
    this.#write(frameOf(withDigitsOf(this.#lastDelta, event) as StreamEvent));
    this.#write(frameOf(this.#lastStop as StreamEvent));
  }

  /** Blocks that came inside the start are streamed, as Claude Code cannot read them there. */
  #start(event: Extract<StreamEvent, { type: "message_start" }>, builder: MessageBuilder): void {
    const { message } = event;
    this.#builder = builder;
    this.#sentStart = withDigitsOf(message, {
      ...message,
      content: [],
      stop_reason: null,
      stop_sequence: null,
      usage: withCounts(message.usage),
      ...(message.stop_details && { stop_details: null }),
      ...(message.incomplete_content && { incomplete_content: [] }),
    });
    this.#write(frameOf(withDigitsOf(event, { ...event, message: this.#sentStart as Message })));
    for (const block of builder.blocks) {
      this.#blocks.start(block);
      this.#blocks.stop(block);
    }
  }

  #stopBlock(
    event: Extract<StreamEvent, { type: "content_block_stop" }>,
    { blocks }: MessageBuilder,
  ): void {
    if (event.incomplete && event.index < blocks.length - 1)
      throw new WriteError("The upstream withdrew a block after another had begun.");
    this.#hasWithdrawn ||= event.incomplete === true;
    this.#blocks.stop(blocks[event.index]!, event);
  }

  #closeCompleted(): void {
    const { completed } = this.#builder!;
    while (this.#completed < completed.length) this.#blocks.close(completed[this.#completed++]!);
  }

  /** A client lists a withdrawn block by itself. What a rewrite has not seen must not reach it here. */
  #listedAsIncomplete({ incomplete_content: listed }: Message): Message["incomplete_content"] {
    if (this.#hasWithdrawn || !listed?.length) return undefined;
    return listed.filter(({ type }) => !this.#blocks.rewriteFor(type.replace("incomplete_", "")));
  }
}
