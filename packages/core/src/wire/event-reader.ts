/** Frames, or values parsed elsewhere, to validated events. It knows nothing of their order. */
import * as guards from "../generated/guards.js";
import type { StreamEvent } from "../generated/types.js";
import type { Journal } from "../journal.js";
import type { Limits } from "../options.js";
import type { Frame } from "../sse/framer.js";
import { isObject, type JsonObject } from "../support/values.js";
import { show } from "../support/wording.js";
import { asError, holdsEvent, nameOfForeignEvent } from "./foreign.js";
import { measure, parseJson, restoreInput, restoreInputs } from "./json.js";
import { judgeIgnored } from "./ignored-lines.js";
import { refuse } from "./limits.js";
import { checkShape } from "./shape-check.js";

export const isKnownEvent = (type: string): boolean =>
  guards.StreamEvent.keysOf(type) !== undefined;

export class EventReader {
  /** About how many characters the last event holds. */
  size = 0;

  readonly #journal: Journal;
  readonly #limits: Limits;
  #count = 0;

  constructor(journal: Journal, limits: Limits) {
    this.#journal = journal;
    this.#limits = limits;
  }

  /** Moves the journal on by some events, of which the last is on `line`. */
  advance(line: number | undefined, events = 1): void {
    this.#count += events;
    this.#journal.event = this.#count - 1;
    this.#journal.line = line;
  }

  /** The event in a frame, unless it holds none or has an error. */
  frame(frame: Frame): StreamEvent | undefined {
    const errors = this.#journal.errors;
    this.size = frame.data.length;
    const event = judgeIgnored(frame, this.#count, this.#journal) ?? this.#readFrame(frame);
    return this.#journal.errors === errors ? event : undefined;
  }

  /** The same for JSON that came with no SSE framing, and so with no name. */
  json(frame: Omit<Frame, "name">): StreamEvent | undefined {
    const errors = this.#journal.errors;
    this.size = frame.data.length;
    const event = this.#readFrame({ ...frame, name: "" }, false);
    return this.#journal.errors === errors ? event : undefined;
  }

  /** The value as an event, unless it has an error. */
  parsed(value: unknown, line?: number): StreamEvent | undefined {
    const errors = this.#journal.errors;
    this.advance(line);
    const size = measure(value, this.#limits.depth);
    if (size === undefined) return refuse("depth", this.#limits, this.#journal);
    if (size > this.#limits.eventBytes) return refuse("eventBytes", this.#limits, this.#journal);
    this.size = size;
    const event = this.#validate(value);
    return this.#journal.errors === errors ? event : undefined;
  }

  #readFrame(frame: Frame, needsName = true): StreamEvent | undefined {
    const { name, data, line, unterminated } = frame;
    const journal = this.#journal;
    if (unterminated && data === "" && name === "") return undefined;
    this.advance(line);

    const parsed = parseJson(data, this.#limits, journal, holdsBlocks);
    if (!parsed) return undefined;
    const { value, exact } = parsed;
    if (value === undefined) return this.#readNonJson(frame);
    if (unterminated) {
      journal.warn(
        "missing-final-blank-line",
        "Found the end of the input after a whole event; expected a blank line first.",
      );
    }
    if (frame.malformed) reportMalformedUtf8(journal);
    if (exact !== undefined && isObject(value))
      restoreEventInputs(value, exact as JsonObject, journal);
    return needsName ? this.#matchName(this.#trimmed(name), value) : this.#validate(value);
  }

  #readNonJson({ name, data, unterminated, ignored }: Frame): StreamEvent | undefined {
    const journal = this.#journal;
    if (data.trim() === "[DONE]") {
      journal.warn("done-sentinel", "Found [DONE]; expected only message_stop to end the stream.");
    } else if (unterminated) {
      journal.warn(
        "event-cut",
        "Found the end of the input inside an event, which is dropped; expected the rest of it.",
      );
    } else if (name === "error") {
      return this.#tolerateError({ error: data }, data);
    } else if (data.trim() === "" && (isUnnamed(name) || name === "ping")) {
      journal.warn("empty-event", "Found an event with empty data; expected JSON.");
    } else if (!isUnnamed(name) && !isKnownEvent(name) && !holdsEvent(data)) {
      return this.#validate({ type: name, data });
    } else if (ignored?.text.trim() === "" && data.includes("\n")) {
      journal.fail(
        "malformed-json",
        `Found events run together, as line ${ignored.line} holds white space; expected an empty line between them.`,
      );
    } else {
      journal.fail("malformed-json", "Found data that is not JSON; expected one JSON object.");
    }
    return undefined;
  }

  #trimmed(name: string): string {
    const trimmed = name.trim();
    if (trimmed !== name)
      this.#journal.warn(
        "event-name-padded",
        "Found white space around an event's name; expected none, as SSE does not trim it.",
      );
    return trimmed;
  }

  #matchName(name: string, value: unknown): StreamEvent | undefined {
    const type = isObject(value) ? value.type : undefined;
    if (type === name || nameOfForeignEvent(value)) return this.#validate(value);
    if (name === "error" && !(typeof type === "string" && isKnownEvent(type))) {
      return this.#tolerateError(value, value);
    }
    if (typeof type !== "string") {
      // Nothing in the message depends on a ping, or on an event from some later API.
      const isHarmless = name === "ping" || !(isUnnamed(name) || isKnownEvent(name));
      if (!isHarmless || type !== undefined) return this.#validate(value);
      if (name === "ping")
        this.#journal.warn("empty-event", "Found a ping whose data has no type; expected one.");
      return this.#validate({ ...(isObject(value) ? value : { data: value }), type: name });
    }
    if (isUnnamed(name)) {
      this.#journal.warn(
        "missing-event-name",
        'Found data with no "event:" line; expected one, as the official SDKs skip such events.',
      );
    } else if (isKnownEvent(name) || isKnownEvent(type)) {
      this.#journal.fail(
        "event-name-mismatch",
        `Found the type ${show(type)} in an event named ${show(name)}; expected them to agree.`,
        ["type"],
      );
      return undefined;
    }
    return this.#validate(value);
  }

  #validate(value: unknown): StreamEvent | undefined {
    const foreign = nameOfForeignEvent(value);
    if (foreign) {
      this.#journal.fail("not-an-event-stream", `Found ${foreign}; expected Messages events.`);
      return undefined;
    }
    if (isObject(value) && value.type === undefined && value.error)
      return this.#tolerateError(value, value);
    checkShape(guards.StreamEvent, value, this.#journal);
    return isObject(value) && value.type === "error" ? asError(value) : (value as StreamEvent);
  }

  #tolerateError(body: unknown, found: unknown): StreamEvent | undefined {
    this.#journal.warn(
      "malformed-error",
      `Found an error that holds ${show(found)}; expected the API's error body.`,
    );
    return asError(body) ?? asError({ type: "error", error: body });
  }
}

/** "message" is the name that SSE gives to an event with none. */
const isUnnamed = (name: string): boolean => name === "" || name === "message";

function holdsBlocks(event: unknown): boolean {
  if (!isObject(event)) return false;
  return (
    "content_block" in event ||
    (isObject(event.message) && (event.message.content as unknown[] | undefined)?.length !== 0)
  );
}

function restoreEventInputs(event: JsonObject, exact: JsonObject, journal: Journal): void {
  if (event.type === "message_start") restoreInputs(event.message, exact.message, journal);
  if (event.type === "content_block_start" && typeof event.index === "number") {
    restoreInput(event.content_block, exact.content_block, event.index, journal);
  }
}

export function reportMalformedUtf8(journal: Journal): void {
  journal.warn("invalid-utf8", "Found bytes that are not UTF-8, now U+FFFD; expected UTF-8.");
}
