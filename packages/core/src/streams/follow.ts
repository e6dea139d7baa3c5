import type { Listener } from "../fold/accumulator.js";
import { updatesTo, type Update } from "../live/update.js";
import type { FoldOptions } from "../support/options.js";
import { OutputQueue } from "./output-queue.js";
import { streamPipeline } from "./pipeline.js";
import { responseOf, type Source } from "./source.js";

const DONE = { done: true, value: undefined } as const;

/**
 * Yields an update for each valid event. If the reply is not complete or has an unfinished call, it
 * then throws a `FoldError`. Leaving the loop cancels the source.
 */
export function follow(source: Source, options: FoldOptions = {}): AsyncIterableIterator<Update> {
  return outputsOf(source, options, updatesTo);
}

/**
 * Yields the reply's text, piece by piece. For a resumed reply, it skips the text that was already
 * delivered. It throws as `follow` does.
 */
export function followText(
  source: Source,
  options: FoldOptions = {},
): AsyncIterableIterator<string> {
  return outputsOf(source, options, textTo);
}

function textTo(emit: (text: string) => void): Listener {
  return (event, { builder }) => {
    if (event.type === "content_block_delta") {
      const isShown = !event.replayed && builder?.blocks[event.index]?.type === "text";
      if (isShown && event.delta.type === "text_delta" && event.delta.text !== "")
        emit(event.delta.text);
      return;
    }
    const started =
      event.type === "message_start"
        ? event.message.content
        : event.type === "content_block_start"
          ? [event.content_block]
          : [];
    for (const block of started) if (block.type === "text" && block.text !== "") emit(block.text);
  };
}

/** Not a generator, whose `return` would wait behind a pending `next` and leave the source open. */
function outputsOf<Output>(
  source: Source,
  options: FoldOptions,
  listenerFor: (emit: (output: Output) => void) => Listener,
): AsyncIterableIterator<Output> {
  const queue = new OutputQueue<Output>(options, (emit) =>
    streamPipeline(options, responseOf(source), listenerFor(emit)),
  );
  let state: "new" | "reading" | "over" = "new";
  let waiting: Promise<void> | undefined;
  const start = (): void => {
    state = "reading";
    queue.driver.read(source, queue.holdBack).catch((error: unknown) => queue.abandon({ error }));
  };
  const leave = (): typeof DONE => {
    state = "over";
    queue.abandon();
    return DONE;
  };

  const iterator: AsyncIterableIterator<Output> = {
    [Symbol.asyncIterator]: () => iterator,
    async next() {
      if (state === "new") start();
      // Calls of `next` may overlap, and then share one wait.
      while (!queue.isReady) {
        await (waiting ??= new Promise<void>((resolve) =>
          queue.whenReady(() => resolve((waiting = undefined))),
        ));
      }
      if (state === "over") return DONE;
      try {
        const value = queue.take();
        return value === undefined ? leave() : { done: false, value };
      } catch (error) {
        leave();
        throw error;
      }
    },
    return() {
      if (state === "new") start();
      return Promise.resolve(leave());
    },
  };
  return iterator;
}
