/**
 * Names the case of a diagnostic: `RULE`, or `RULE/WHERE` for a rule whose cases clients treat
 * differently. Each name has its replies in `conformance/clients`.
 */
import type { Decoded } from "../decode/decoded.js";
import { isCutObject } from "../decode/json.js";
import { isKnownEvent } from "../decode/read-event.js";
import type { BlockBuilder } from "../fold/block-builder.js";
import type { MessageBuilder } from "../fold/message-builder.js";
import type { Outcome } from "../fold/outcome.js";
import { CASES } from "../generated/clients.js";
import type { Frame } from "../sse/framer.js";
import type { Diagnostic } from "../support/diagnostics.js";
import { isObject, tryParse } from "../support/values.js";

/** What follows the rule in a case's name: nothing if it is empty. There is no case if it is absent. */
export type Where = string | undefined;

/** Sets a diagnostic's `case` to `RULE/WHERE`, if the client matrix has that case. */
export function withCase<Item extends Diagnostic>(diagnostic: Item, where: Where): Item {
  const name = where ? `${diagnostic.rule}/${where}` : diagnostic.rule;
  return where !== undefined && CASES.has(name) ? { ...diagnostic, case: name } : diagnostic;
}

/**
 * Sets the `case` of a diagnostic from `readMessage`: its name in the client matrix, which `assess`
 * needs.
 */
export function withBodyCase<Item extends Diagnostic>(
  diagnostic: Item,
  { message }: Outcome,
): Item {
  const { rule, path = [] } = diagnostic;
  if (rule === "usage-missing" && message?.usage) return withCase(diagnostic, "body.count");
  const isOfField = rule === "invalid-field" || rule === "implied-value-missing";
  return withCase(diagnostic, ["body", ...(isOfField ? path : [])].join("."));
}

/** For a diagnostic of the decoder. An event that was parsed elsewhere has no `frame`. */
export function whereInEvent(
  { rule, path = [] }: Diagnostic,
  { event, rejected }: Decoded,
  frame: Frame | undefined,
  hasStarted: boolean,
): Where {
  const { name = "", data = "{}" } = frame ?? {};
  const typeSent = (): string => {
    const { type } = Object(frame ? tryParse(data) : rejected) as { type?: unknown };
    return typeof type === "string" ? type : "undefined";
  };
  switch (rule) {
    case "missing-event-name":
      return name === "message" && event?.type !== "error" ? "named-message" : event?.type;
    case "event-name-padded":
      return name === name.trimStart() && data !== data.trimEnd() ? "every-line" : event?.type;
    case "missing-final-blank-line":
      return event?.type;
    case "invalid-utf8":
      // In a log of events, the bytes may be the logger's.
      return name ? "" : undefined;
    case "empty-event":
      return name === "message" ? "named-message" : "";
    case "done-sentinel":
      if (name === "" || name === "ping") return "";
      return name === "message" || isKnownEvent(name) ? "named-as-event" : "named";
    case "unknown-event":
      if (name === "message" && !hasStarted) return "named-message-first";
      return (tryParse(data) ?? null) === null && data !== "" ? "not-json" : "";
    case "malformed-json":
      return name || undefined;
    case "event-name-mismatch":
      return `${typeSent()}-as-${name}`;
    case "invalid-field":
      return [typeSent(), ...path].join(".");
    case "unknown-variant":
      return path.join(".");
    case "implied-value-missing":
      // What clients make of a block's start depends on whether deltas follow.
      return path[0] === "message" ? path.join(".") : undefined;
    default:
      return "";
  }
}

/** For a diagnostic of the accumulator. `type` is known if its event was out of place. */
export function whereInMessage(
  { rule, path, event }: Diagnostic,
  builder: MessageBuilder | undefined,
  type: string | undefined,
  sawStop: boolean,
): Where {
  const block = builder?.blocks[Number(path?.[1])];
  switch (rule) {
    case "event-before-message-start":
    case "event-after-message-stop":
    case "content-after-message-stop":
      return type;
    case "block-stop-repeated": {
      // Claude Code gives up on the stream there, and makes do with the calls that it has by then.
      const blocks = builder?.blocks ?? [];
      const isBefore = ({ at }: BlockBuilder): boolean => at.event! < event!;
      if (!blocks.some((each) => each.type === "tool_use" && isBefore(each))) return "";
      return blocks.every(isBefore) ? "after-call" : "between-calls";
    }
    case "truncated":
      if (!builder) return type === undefined ? "empty" : undefined;
      if (sawStop) return "closed-by-relay";
      return builder.fields.stop_reason ? "after-stop-reason" : "in-content";
    case "usage-missing":
      return path ? "count" : "message_delta";
    case "stop-reason-mismatch":
      return builder?.fields.stop_reason as Where;
    case "tool-input-invalid": {
      const raw = block?.rawInput().raw ?? "";
      const value = tryParse(raw);
      if (value !== undefined && !isObject(value)) return "not-an-object";
      return isCutObject(raw) ? "cut" : "malformed";
    }
    default:
      return "";
  }
}
