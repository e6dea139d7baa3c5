import { Reply } from "../fold/reply.js";
import { withUpdates, type Update } from "../live/update.js";
import type { FoldOptions } from "../options.js";
import { Relay } from "./relay.js";
import { pump, stepFor, type Source } from "./source.js";

const DONE = { done: true, value: undefined } as const;

/**
 * Gives an update for each good event, and then throws what `foldMessage` would throw. Leaving the
 * loop cancels the source.
 */
export function follow(source: Source, options: FoldOptions = {}): AsyncIterableIterator<Update> {
  return outputsOf(source, options, (emit) => withUpdates(new Reply(options), emit));
}

/** Just the text, piece by piece, without what a resumed reply has shown before. It throws alike. */
export function followText(
  source: Source,
  options: FoldOptions = {},
): AsyncIterableIterator<string> {
  return outputsOf(source, options, (emit) => {
    const reply = new Reply(options);
    reply.onFolded = (event) => {
      if (event.type === "content_block_delta") {
        const isShown = !event.replayed && reply.draft?.blocks[event.index]?.type === "text";
        if (isShown && event.delta.type === "text_delta" && event.delta.text !== "")
          emit(event.delta.text);
      }
      const started =
        event.type === "message_start"
          ? event.message.content
          : event.type === "content_block_start"
            ? [event.content_block]
            : [];
      for (const block of started) if (block.type === "text" && block.text !== "") emit(block.text);
    };
    return reply;
  });
}

/** Not a generator, whose `return` would wait behind a pending `next` and leave the source open. */
function outputsOf<Output>(
  source: Source,
  options: FoldOptions,
  makeReply: (emit: (output: Output) => void) => Reply,
): AsyncIterableIterator<Output> {
  const relay = new Relay<Output>(options, (emit) =>
    stepFor(source, options, () => makeReply(emit)),
  );
  let state: "new" | "reading" | "over" = "new";
  let waiting: Promise<void> | undefined;
  const start = (): void => {
    if (state !== "new") return;
    state = "reading";
    pump(source, relay.intake, (input) => relay.write(input)).catch((error: unknown) =>
      relay.abandon({ error }),
    );
  };
  const leave = (): typeof DONE => {
    state = "over";
    relay.abandon();
    return DONE;
  };

  const iterator: AsyncIterableIterator<Output> = {
    [Symbol.asyncIterator]: () => iterator,
    async next() {
      start();
      // Calls of `next` may overlap, and then share one wait.
      while (!relay.isReady) {
        await (waiting ??= new Promise<void>((resolve) =>
          relay.whenReady(() => resolve((waiting = undefined))),
        ));
      }
      if (state === "over") return DONE;
      try {
        const value = relay.take();
        return value === undefined ? leave() : { done: false, value };
      } catch (error) {
        leave();
        throw error;
      }
    },
    return() {
      start();
      return Promise.resolve(leave());
    },
  };
  return iterator;
}
