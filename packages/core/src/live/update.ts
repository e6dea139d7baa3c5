import type { Block } from "../fold/block.js";
import type { Reply } from "../fold/reply.js";
import type { ContentBlock, Message, StreamEvent } from "../generated/types.js";
import type { Outcome } from "../outcome.js";
import { Previews } from "./preview.js";
import { Snapshots } from "./snapshots.js";

/** One event, with the reply as it stood just after it. */
export interface Update {
  /** Pings and unknown events come too. Nothing after `message_stop` does. */
  readonly event: StreamEvent;
  /** A snapshot that later events never change. Calls that are not yet whole are withheld. */
  readonly message: Message | undefined;
  /** The block that the event is about. `message.content[event.index]` may be another. */
  readonly block?: ContentBlock;
  /**
   * On a fragment of a tool's input: that input so far, with any open string. It only ever grows,
   * and never changes once given. It is for display: run no tool on it.
   */
  readonly partialInput?: Record<string, unknown>;
  /** On `message_stop`. */
  readonly outcome?: Outcome;
}

type LazyKey = "message" | "block" | "partialInput";

/** Its lazy values are own properties, so that spreading or serialising an update keeps them. */
class LazyUpdate {
  readonly event: StreamEvent;
  declare outcome?: Outcome;
  readonly #sources: Partial<Record<LazyKey, () => unknown>> = {};

  constructor(event: StreamEvent) {
    this.event = event;
  }

  define(key: LazyKey, source: (() => unknown) | undefined): void {
    if (source) this.#sources[key] = source;
    Object.defineProperty(this, key, GETTERS[key]);
  }

  static getter(key: LazyKey): PropertyDescriptor {
    return {
      enumerable: true,
      get(this: LazyUpdate): unknown {
        return this.#sources[key]?.();
      },
    };
  }
}

// One getter for all updates keeps them of one shape, which makes each several times cheaper.
const GETTERS: Record<LazyKey, PropertyDescriptor> = {
  message: /* @__PURE__ */ LazyUpdate.getter("message"),
  block: /* @__PURE__ */ LazyUpdate.getter("block"),
  partialInput: /* @__PURE__ */ LazyUpdate.getter("partialInput"),
};

/** Makes a reply emit an update for each event that it folds. */
export function withUpdates<R extends Reply>(reply: R, emit: (update: Update) => void): R {
  let snapshots: Snapshots | undefined;
  const previews = new WeakMap<Block, Previews>();
  reply.onFolded = (event) => {
    const { draft } = reply;
    const update = new LazyUpdate(event);
    update.define("message", draft && (snapshots ??= new Snapshots(draft)).after(event));
    const block = isAboutBlock(event) ? draft?.blocks[event.index] : undefined;
    if (block) update.define("block", block.view());
    if (block && event.type === "content_block_delta" && event.delta.type === "input_json_delta") {
      if (!previews.has(block)) previews.set(block, new Previews(block, reply.limits.depth));
      update.define("partialInput", previews.get(block)!.after(event.delta.partial_json));
    }
    if (event.type === "message_stop") update.outcome = reply.outcome();
    emit(update as unknown as Update);
  };
  return reply;
}

function isAboutBlock(event: StreamEvent): event is Extract<StreamEvent, { index: number }> {
  return (
    event.type === "content_block_delta" ||
    event.type === "content_block_start" ||
    event.type === "content_block_stop"
  );
}
