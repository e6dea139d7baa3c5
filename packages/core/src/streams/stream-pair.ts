import { ENDED, endingBy, type Ending } from "../fold/ending.js";
import type { FoldError } from "../fold/fold-error.js";
import type { Outcome } from "../fold/outcome.js";
import type { FoldOptions } from "../support/options.js";
import { OutputQueue, type Emitting } from "./output-queue.js";

/**
 * How the input of a stage ended, by the outcome that it failed with. A pipe hands on only the
 * error. With this the next stage ends in the same way, and comes to a verdict of its own.
 */
export const stageEndings = /* @__PURE__ */ new WeakMap<Outcome, Ending>();

/** A pipeline as the `{ readable, writable }` pair that `pipeThrough` takes. */
export class StreamPair<Input, Output> {
  readonly readable: ReadableStream<Output>;
  readonly writable: WritableStream<Input>;

  constructor(options: FoldOptions, pipeline: Emitting<Output>) {
    const queue = new OutputQueue(options, pipeline);
    const { driver } = queue;
    let cancelled = false;

    this.writable = new WritableStream<Input>({
      // A pipe cancels its source when its destination fails.
      start: (controller) =>
        driver.open(() => controller.error(new TypeError("The fold wants no more input."))),
      write(input) {
        try {
          driver.write(input);
          return queue.holdBack();
        } catch (error) {
          return queue.abandon({ error });
        }
      },
      close: () => driver.end(ENDED),
      abort: (error) =>
        driver.end(stageEndings.get((error as FoldError)?.outcome) ?? endingBy(error)),
    });

    const deliver = (controller: ReadableStreamDefaultController<Output>): void => {
      if (cancelled) return;
      try {
        const output = queue.take();
        if (output === undefined) controller.close();
        else controller.enqueue(output);
      } catch (error) {
        controller.error(error);
      }
    };

    this.readable = new ReadableStream<Output>(
      {
        pull: (controller) =>
          queue.isReady ? deliver(controller) : queue.whenReady(() => deliver(controller)),
        cancel() {
          cancelled = true;
          queue.abandon();
        },
      },
      // Nothing may sit in the stream's own queue, where an error would discard it.
      { highWaterMark: 0 },
    );
  }
}
