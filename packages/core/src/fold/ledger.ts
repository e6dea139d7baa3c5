import type { StreamEvent } from "../generated/types.js";
import { Journal } from "../journal.js";
import type { Contents, Diagnostic, Outcome, Position, Truncation } from "../outcome.js";
import type { ErrorEvent } from "../wire/foreign.js";
import { failureOf, type HttpHead } from "./failure.js";

/** Why the input stopped. */
export type Interruption = Truncation | { kind: "aborted"; error: unknown };

const NOTHING_MORE: Record<Truncation["kind"], string> = {
  ended: "the end of the input",
  transport: "a broken connection",
  idle: "no input for longer than idleTimeout",
  stalled: "only pings for longer than progressTimeout",
};

export const noContents = (): Contents => ({
  message: undefined,
  unfinished: [],
  inputs: [],
  unfolded: [],
});

/** A journal that also knows how the reply has ended so far, and so decides its status. */
export class Ledger extends Journal {
  http: HttpHead | undefined;
  /** The whole reply has arrived. Nothing that befalls the transport matters now. */
  finished = false;
  /** What the reply still lacks, for the wording of a truncation. */
  awaited = "message_stop";

  #failure: { event: ErrorEvent; at: Position } | undefined;
  #interruption: Interruption = { kind: "ended" };

  /** The status is decided, whatever else may come. */
  get decided(): boolean {
    return this.faultAt !== undefined || this.#failure !== undefined;
  }

  /** Takes note of an event that ends the reply. */
  observe(event: StreamEvent): void {
    if (this.finished || this.decided) return;
    if (event.type === "message_stop") this.finished = true;
    if (event.type === "error") this.#failure = { event, at: this.position() };
  }

  interrupt(interruption: Interruption): void {
    this.#interruption = interruption;
  }

  outcome({ message, unfinished, inputs, unfolded }: Contents): Outcome {
    const diagnostics = this.diagnostics();
    const outcome = {
      status: "complete",
      message,
      unfinished,
      inputs,
      unfolded,
      diagnostics,
    } as Outcome;
    if (this.finished && !this.faultAt) return outcome;

    const requestId: unknown =
      this.#failure?.event.request_id ?? this.http?.headers.get("request-id");
    if (typeof requestId === "string") outcome.requestId = requestId;

    if (this.#failure) {
      const { event, at } = this.#failure;
      return { ...outcome, status: "failed", at, ...failureOf(event.error, this.http) };
    }
    if (this.faultAt) return { ...outcome, status: "invalid", at: this.faultAt };

    const [at, cause] = [this.position(), this.#interruption];
    if (cause.kind === "aborted") return { ...outcome, status: "aborted", at, reason: cause.error };
    diagnostics.push(this.truncation(cause.kind));
    return { ...outcome, status: "truncated", at, cause };
  }

  truncation(kind: Truncation["kind"]): Diagnostic {
    const message = `Found ${NOTHING_MORE[kind]}; expected ${this.awaited}.`;
    return { rule: "truncated", severity: "error", message, ...this.position() };
  }
}
