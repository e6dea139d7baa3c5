import type { Diagnostic, Outcome, Position } from "#core";
import { Inspector } from "#core/inspect";
import type { Reply } from "../exchange.js";
import type { Found, Locate, Reading } from "../found.js";

/** Turns events, however they are carried, into replies. Take them from `ready` as they appear. */
export class EventReplies {
  readonly ready: Found[] = [];
  readonly inspector: Inspector;

  #events: NonNullable<Reply["events"]> = [];
  #blockStarts: Position[] = [];
  #ending: Position = {};

  constructor(locate: Locate, { keepEvents }: Reading, firstLine = 1) {
    this.inspector = new Inspector({
      firstLine,
      withDeltas: keepEvents,
      onEvent: (event, at) => {
        if (keepEvents) this.#events.push({ event, at });
        if (event.type === "content_block_start") this.#blockStarts[event.index] = at;
        else if (event.type === "message_start" || event.type === "message_delta")
          this.#ending = at;
      },
      onReply: (outcome) => {
        const place = placeInStream(outcome, this.#blockStarts, this.#ending);
        this.ready.push({
          reply: {
            form: "stream",
            outcome,
            ...(keepEvents && { events: this.#events }),
            locate: (each) => locate(place(each)),
          },
          findings: outcome.diagnostics.map(locate),
        });
        [this.#events, this.#blockStarts, this.#ending] = [[], [], {}];
      },
    });
  }
}

/** Gives a diagnostic about the folded message the position of the event that it comes from. */
function placeInStream(
  { unfinished }: Outcome,
  blockStarts: Position[],
  ending: Position,
): (diagnostic: Diagnostic) => Diagnostic {
  return (diagnostic) => {
    const [key, position] = diagnostic.path ?? [];
    if (key !== "content" || typeof position !== "number") return { ...diagnostic, ...ending };
    const index = unfinished.reduce((sum, call) => (call.index <= sum ? sum + 1 : sum), position);
    return { ...diagnostic, ...(blockStarts[index] ?? ending) };
  };
}
