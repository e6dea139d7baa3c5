/**
 * Watches one streamed reply on its way from the decoder to the accumulator, for what only a checker
 * needs: the case of each diagnostic, and the deviations that the fold takes in silence and real
 * clients do not. None of it is in the bundle of `fold`.
 */
import type { Decoded } from "../decode/decoded.js";
import type { Accumulator } from "../fold/accumulator.js";
import type { MessageBuilder } from "../fold/message-builder.js";
import type { StreamEvent } from "../generated/types.js";
import { breaksOfficial } from "../rules/verdict.js";
import type { Frame } from "../sse/framer.js";
import type { Diagnostic, Position } from "../support/diagnostics.js";
import { whereInEvent, whereInMessage, withCase, type Where } from "./cases.js";
import { deviationsIn } from "./deviations.js";

/** Past this many, a stream's further diagnostics have no case. */
const MOST_KINDS = 1000;

/** Diagnostics that are alike in these are counted as one. */
const kindOf = ({ rule, message }: Diagnostic): string => `${rule} ${message}`;

export class Audit {
  readonly #accumulator: Accumulator;
  /** Of each kind of diagnostic that an event had, the one that breaks the most official clients. */
  readonly #gravest = new Map<string, Diagnostic>();
  /** The starting values that were missing, by block, until it is known whether deltas follow. */
  readonly #implied = new Map<number, Diagnostic>();
  /** Signatures that came in a block's start. One that a delta replaces does no harm. */
  readonly #earlySignatures = new Map<number, Diagnostic>();
  /** By type, the number of the first event that came before the message's start or after its stop. */
  readonly #strays = new Map<string, number | undefined>();
  #startAt: Position = {};
  #sawStop = false;

  constructor(accumulator: Accumulator) {
    this.#accumulator = accumulator;
  }

  /** Whether deltas may come joined. A call's first piece of input must be seen by itself. */
  takesJoined(index: number, type: string): boolean {
    return (
      type !== "input_json_delta" || this.#accumulator.builder?.blocks[index]?.hasInput === true
    );
  }

  /** Takes what the accumulator is about to take, and adds to its diagnostics. */
  watch(decoded: Decoded, frame: Frame | undefined): void {
    const { event, at } = decoded;
    const { builder, closed, isComplete } = this.#accumulator;
    for (const diagnostic of decoded.diagnostics) {
      this.#note(diagnostic, whereInEvent(diagnostic, decoded, frame, builder !== undefined));
      if (diagnostic.rule === "implied-value-missing" && event?.type === "content_block_start")
        this.#implied.set(event.index, diagnostic);
    }
    if (!event || closed) return;
    if (event.type === "message_stop") this.#sawStop = true;
    if (event.type === "message_start" && !builder) this.#startAt = at;
    else if (builder && !isComplete) this.#watchInMessage(event, decoded, builder);
    else if (this.#strays.size < MOST_KINDS && !this.#strays.has(event.type))
      this.#strays.set(event.type, at.event);
  }

  #watchInMessage(event: StreamEvent, decoded: Decoded, builder: MessageBuilder): void {
    const report = (found: Diagnostic, where: Where): void => {
      decoded.diagnostics = [...decoded.diagnostics, found];
      this.#note(found, where);
    };
    for (const [found, where] of deviationsIn(event, builder, decoded.at, this.#startAt)) {
      if (event.type === "content_block_start" && where === "signature")
        this.#earlySignatures.set(event.index, found);
      else report(found, where);
    }
    if (event.type === "content_block_delta") {
      if (event.delta.type === "signature_delta") this.#earlySignatures.delete(event.index);
      this.#settleImplied(event);
    } else if (event.type === "content_block_stop") {
      const signature = this.#earlySignatures.get(event.index);
      if (signature) report(signature, "signature");
      this.#settleImplied(event);
    }
  }

  #settleImplied(
    event: Extract<StreamEvent, { type: "content_block_delta" | "content_block_stop" }>,
  ): void {
    const implied = this.#implied.get(event.index);
    if (!implied) return;
    const field = implied.path!.join(".");
    if (event.type === "content_block_stop") this.#note(implied, `${field}-never-sent`);
    else if (event.delta.type === "input_json_delta") {
      if (event.delta.partial_json === "") return;
      this.#note(implied, field);
    } else if (event.delta.type === "text_delta" || event.delta.type === "thinking_delta")
      this.#note(implied, field);
    else return;
    this.#implied.delete(event.index);
  }

  #note(diagnostic: Diagnostic, where: Where): void {
    const [kind, found] = [kindOf(diagnostic), withCase(diagnostic, where)];
    const earlier = this.#gravest.get(kind);
    const gravity = (each: Diagnostic): number =>
      each.case ? breaksOfficial(each.case).length : -1;
    if (earlier ? gravity(found) > gravity(earlier) : this.#gravest.size < MOST_KINDS)
      this.#gravest.set(kind, found);
  }

  /** The reply's diagnostics with their cases. One that repeats is placed at its gravest case. */
  classify(diagnostics: Diagnostic[]): Diagnostic[] {
    return diagnostics.map((diagnostic) => {
      const gravest = this.#gravest.get(kindOf(diagnostic));
      if (gravest)
        return { ...diagnostic, ...gravest, ...(diagnostic.count && { count: diagnostic.count }) };
      const [type] = [...this.#strays].find(([, event]) => event === diagnostic.event) ?? [];
      return withCase(
        diagnostic,
        whereInMessage(diagnostic, this.#accumulator.builder, type, this.#sawStop),
      );
    });
  }
}
