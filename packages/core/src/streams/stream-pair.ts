import type { FoldOptions } from "../options.js";
import type { Step } from "./intake.js";
import { Relay } from "./relay.js";

/** A step as the `{ readable, writable }` pair that `pipeThrough` takes. */
export class StreamPair<Input, Output> {
  readonly readable: ReadableStream<Output>;
  readonly writable: WritableStream<Input>;

  constructor(options: FoldOptions, makeStep: (emit: (output: Output) => void) => Step) {
    const relay = new Relay(options, makeStep);
    const { intake } = relay;
    let cancelled = false;

    this.writable = new WritableStream<Input>({
      start(controller) {
        // A pipe cancels its source when its destination fails.
        intake.release = () => controller.error(new TypeError("The fold wants no more input."));
        intake.open();
      },
      write(input) {
        try {
          return relay.write(input);
        } catch (error) {
          return relay.abandon({ error });
        }
      },
      close: () => intake.end(),
      abort: (reason) => intake.fail(reason),
    });

    const deliver = (controller: ReadableStreamDefaultController<Output>): void => {
      if (cancelled) return;
      try {
        const output = relay.take();
        if (output === undefined) controller.close();
        else controller.enqueue(output);
      } catch (error) {
        controller.error(error);
      }
    };

    this.readable = new ReadableStream<Output>(
      {
        pull: (controller) =>
          relay.isReady ? deliver(controller) : relay.whenReady(() => deliver(controller)),
        cancel() {
          cancelled = true;
          relay.abandon();
        },
      },
      // Nothing may sit in the stream's own queue, where an error would discard it.
      { highWaterMark: 0 },
    );
  }
}
