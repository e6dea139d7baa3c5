import { ENDED, endingBy } from "../fold/ending.js";
import type { Outcome } from "../fold/outcome.js";
import { updatesTo, type Update } from "../live/update.js";
import type { Chunk } from "../sse/utf8.js";
import type { CheckOptions } from "../support/options.js";
import { streamPipeline, type Pipeline } from "./pipeline.js";
import type { ParsedEvent } from "./source.js";

/** The options of a `Folder`. It has no timeouts, because its caller does the reading. */
export interface FolderOptions extends CheckOptions {
  /** Called, inside `push`, for each good event. */
  onUpdate?: ((update: Update) => void) | undefined;
  /** The request's signal. If it has fired by the `end`, a reply that is not over is `aborted`. */
  signal?: AbortSignal | null | undefined;
}

/** A synchronous fold, for callers who handle I/O and timeouts themselves. */
export class Folder {
  readonly #pipeline: Pipeline;
  readonly #signal: FolderOptions["signal"];
  #outcome: Outcome | undefined;

  constructor(options: FolderOptions = {}) {
    const { onUpdate, signal } = options;
    this.#pipeline = streamPipeline(options, undefined, onUpdate && updatesTo(onUpdate));
    this.#signal = signal;
  }

  /** True once the reply cannot be complete. Further input is ignored. */
  get closed(): boolean {
    return this.#pipeline.closed;
  }

  /** Takes bytes or text, cut anywhere, or one parsed event. */
  push(input: Chunk | ParsedEvent): void {
    if (this.#outcome) throw new TypeError("This Folder has ended. Make a new one for each reply.");
    this.#pipeline.push(input);
  }

  /** Ends the input. Pass what the source threw, if that is what ended it. */
  end(error?: unknown): Outcome {
    const isClean = error === undefined && !this.#signal?.aborted;
    return (this.#outcome ??= this.#pipeline.end(isClean ? ENDED : endingBy(error, this.#signal)));
  }
}
