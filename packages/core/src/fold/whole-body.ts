/** Replies that are one JSON body and not a stream: a message, or an error. */
import * as guards from "../generated/guards.js";
import type { StartedMessage } from "../generated/types.js";
import { limitsOf, type CheckOptions, type Limits } from "../options.js";
import type { Outcome } from "../outcome.js";
import { ByteBuffer } from "../sse/byte-buffer.js";
import { ChunkEncoder, isChunk, lenientUtf8, wasMalformed } from "../sse/utf8.js";
import { isObject, tryParse } from "../support/values.js";
import { reportMalformedUtf8 } from "../wire/event-reader.js";
import { asError, nameOfBody } from "../wire/foreign.js";
import { isCutObject, parseJson, restoreInputs } from "../wire/json.js";
import { refuse } from "../wire/limits.js";
import { checkShape } from "../wire/shape-check.js";
import { contentsOf } from "./calls.js";
import { Draft } from "./draft.js";
import { Ledger, noContents, type Interruption } from "./ledger.js";

import { finish } from "./review.js";

const LONGEST_ERROR_BODY = 2 ** 20;

abstract class WholeBody {
  readonly ledger: Ledger;
  /** Counts the chunks. */
  progress = 0;
  protected readonly limits: Limits;
  protected readonly bytes = new ByteBuffer();
  readonly #encoder = new ChunkEncoder();

  constructor(options: CheckOptions) {
    this.limits = limitsOf(options);
    this.ledger = new Ledger(options.strict);
  }

  protected abstract get capacity(): number;

  get closed(): boolean {
    return this.bytes.length > this.capacity;
  }

  push(input: unknown): void {
    if (!isChunk(input))
      throw new TypeError("Expected bytes or a string. For parsed events, use fold().");
    this.progress++;
    this.bytes.append(
      this.#encoder.encode(input).subarray(0, this.capacity + 1 - this.bytes.length),
    );
  }
}

/** The body of a response with an error status. Whatever it holds, the reply has failed. */
export class ErrorBody extends WholeBody {
  protected get capacity(): number {
    return LONGEST_ERROR_BODY;
  }

  end(): void {
    const text = lenientUtf8.decode(this.bytes.take()).trim();
    const json = /^data: ?(.*)/m.exec(text)?.[1] ?? text;
    const message = `Status ${this.ledger.http?.status}, with ${text === "" ? "no body" : nameOfBody(text)}.`;
    this.ledger.observe(asError(tryParse(json)) ?? asError({ error: { message } })!);
  }

  outcome(): Outcome {
    return this.ledger.outcome(noContents());
  }
}

/** A non-streaming reply, held to the same rules as a stream. */
export class MessageBody extends WholeBody {
  #draft: Draft | undefined;

  protected get capacity(): number {
    return this.limits.messageSize;
  }

  end(interruption: Interruption): void {
    const { ledger, limits } = this;
    ledger.awaited = "a whole JSON message";
    ledger.interrupt(interruption);
    if (this.closed) return refuse("messageSize", limits, ledger);

    const bytes = this.bytes.take();
    const decoded = lenientUtf8.decode(bytes);
    const text = decoded.trimStart();
    const parsed = parseJson(text, limits, ledger);
    if (!parsed) return;
    if (parsed.value === undefined) return this.#readNonJson(text, interruption);
    if (wasMalformed(bytes, decoded)) reportMalformedUtf8(ledger);
    if (parsed.exact !== undefined) restoreInputs(parsed.value, parsed.exact, ledger);
    this.#readJson(parsed.value, text);
  }

  outcome(): Outcome {
    return this.ledger.outcome(this.#draft ? contentsOf(this.#draft) : noContents());
  }

  #readNonJson(text: string, { kind }: Interruption): void {
    if (text === "" || kind !== "ended" || isCutObject(text)) return;
    if (text.startsWith("{"))
      this.ledger.fail(
        "malformed-json",
        "Found a body that is not JSON; expected one JSON message.",
      );
    else this.#refuse(text);
  }

  #readJson(value: unknown, text: string): void {
    const { ledger } = this;
    const error = asError(value);
    if (error) return ledger.observe(error);
    if (!isObject(value) || !("content" in value || value.type === "message"))
      return this.#refuse(text);

    checkShape(guards.StartedMessage, value, ledger);
    if (ledger.decided) return;
    this.#draft = new Draft(value as StartedMessage, this.limits, ledger, true);
    if (!ledger.decided) finish(this.#draft, ledger);
    ledger.finished = true;
  }

  #refuse(text: string): void {
    this.ledger.fail("not-a-message", `Found ${nameOfBody(text)}; expected one JSON message.`);
  }
}
