import type { HttpHead } from "../fold/failure.js";
import type { Interruption } from "../fold/ledger.js";
import { Reply } from "../fold/reply.js";
import { MessageBody } from "../fold/whole-body.js";
import { limitsOf, type CheckOptions } from "../options.js";
import type { Outcome } from "../outcome.js";
import { interruptionBy, type Step } from "../streams/intake.js";
import { stepUnder } from "../streams/source.js";

export interface TapOptions extends CheckOptions {
  /** Called once, when the body has ended or proved bad. If it throws, the body fails with that. */
  onOutcome: (outcome: Outcome) => void;
  /** The response that the body belongs to, for its status and headers. */
  response?: HttpHead | undefined;
}

const OPEN_BRACE = 123;

/** With no content type to go by, a body that opens with a brace is taken for one JSON message. */
function stepFor(options: TapOptions, firstByte: number | undefined): Step {
  const { response } = options;
  const type = response?.headers.get("content-type") ?? "";
  const isJson = !/event-stream/i.test(type) && (/json/i.test(type) || firstByte === OPEN_BRACE);
  return stepUnder(response, options, () =>
    isJson ? new MessageBody(options) : new Reply(options),
  );
}

/** Watches one body. It has no timeouts, and never holds or changes the traffic. */
export class Tap {
  readonly #options: TapOptions;
  #step: Step | undefined;
  #hasReported = false;

  constructor(options: TapOptions) {
    limitsOf(options);
    this.#options = options;
  }

  /** The same chunks, each read from the source only when it is asked for. */
  around<Chunk extends Uint8Array>(source: ReadableStream<Chunk>): ReadableStream<Chunk> {
    const reader = source.getReader();
    let isCancelled = false;
    const pass = async (controller: ReadableStreamDefaultController<Chunk>): Promise<void> => {
      const next = await reader.read();
      if (isCancelled) return;
      if (next.done) {
        this.end({ kind: "ended" });
        controller.close();
      } else {
        this.#see(next.value);
        controller.enqueue(next.value);
      }
    };
    return new ReadableStream(
      {
        pull: (controller) =>
          pass(controller).catch((error: unknown) => {
            reader.cancel(error).catch(() => {});
            this.end(interruptionBy(error));
            throw error;
          }),
        cancel: async (reason: unknown) => {
          isCancelled = true;
          const cancelled = reader.cancel(reason).catch(() => {});
          this.end({ kind: "aborted", error: reason });
          await cancelled;
        },
      },
      { highWaterMark: 0 },
    );
  }

  end(interruption: Interruption): void {
    if (this.#hasReported) return;
    const step = this.#step ?? stepFor(this.#options, undefined);
    this.#hasReported = true;
    this.#step = undefined;
    step.end(interruption);
    this.#options.onOutcome(step.outcome());
  }

  #see(chunk: Uint8Array): void {
    if (this.#hasReported || chunk.length === 0) return;
    this.#step ??= stepFor(this.#options, chunk[0]);
    this.#step.push(chunk);
    if (this.#step.closed) this.end({ kind: "ended" });
  }
}

/** A pass-through for proxies: it hands on the same bytes, and reports what they fold to. */
export class TapStream<
  Chunk extends Uint8Array = Uint8Array<ArrayBuffer>,
> implements TransformStream<Chunk, Chunk> {
  readonly readable: ReadableStream<Chunk>;
  readonly writable: WritableStream<Chunk>;

  constructor(options: TapOptions) {
    // A transformer is not told of a failure or a cancellation in every runtime, and a reader is.
    const { readable, writable } = new TransformStream<Chunk, Chunk>();
    this.readable = new Tap(options).around(readable);
    this.writable = writable;
  }
}
