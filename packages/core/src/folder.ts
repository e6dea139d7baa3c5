import { Reply } from "./fold/reply.js";
import { withUpdates, type Update } from "./live/update.js";
import type { CheckOptions } from "./options.js";
import type { Outcome } from "./outcome.js";
import type { Chunk } from "./sse/utf8.js";
import type { ParsedEvent } from "./streams/source.js";

export interface FolderOptions extends CheckOptions {
  /** Called, inside `push`, for each good event. */
  onUpdate?: ((update: Update) => void) | undefined;
}

/** The fold as synchronous steps, for callers who do their own I/O and keep their own time. */
export class Folder {
  readonly #reply: Reply;
  #ended = false;

  constructor(options: FolderOptions = {}) {
    this.#reply = new Reply(options);
    if (options.onUpdate) withUpdates(this.#reply, options.onUpdate);
  }

  /** True once the reply has failed or proved invalid. Further input is ignored. */
  get closed(): boolean {
    return this.#reply.closed;
  }

  /** Takes bytes or text, cut anywhere, or one parsed event. */
  push(input: Chunk | ParsedEvent): void {
    if (this.#ended) throw new TypeError("This Folder has ended. Make a new one for each reply.");
    this.#reply.push(input);
  }

  /** Ends the input. Pass the transport's error, if that is what ended it. */
  end(error?: unknown): Outcome {
    if (!this.#ended)
      this.#reply.end(error === undefined ? { kind: "ended" } : { kind: "transport", error });
    this.#ended = true;
    return this.#reply.outcome();
  }
}
