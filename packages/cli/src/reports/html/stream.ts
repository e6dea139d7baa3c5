/** A stream's events, made fit to be shown one by one. */
import type { Capture, Finding, Reply } from "#capture";
import { toJson, type StreamEvent } from "#core";
import { isCall, withDigitsOf } from "#core/inspect";
import type { ShownEvent, Stream, TextId } from "./data.js";
import { maskInput } from "./mask-input.js";
import { maskTogether } from "./mask-together.js";
import type { Texts } from "./texts.js";

export const MOST_EVENTS = 50_000;

/** Longer than any piece of a known credential that masking could miss at the edge of a gap. */
const EDGE = 10;

/** A record of another type may be a log's own, and hold headers. Only a finding may quote it. */
const API_EVENT = /^(message_|content_block_|error$|ping$)/;

interface Pieces {
  holder: "delta" | "content_block";
  texts: [field: string, text: string][];
}

/** The strings that an event adds to its block. A gateway's delta may hold more than the API's. */
function piecesOf(event: StreamEvent): Pieces | undefined {
  if (event.type === "content_block_delta")
    return { holder: "delta", texts: stringsIn(event.delta).filter(([field]) => field !== "type") };
  if (event.type !== "content_block_start") return undefined;
  const block = event.content_block;
  const texts = stringsIn(block).filter(([field, text]) => field === block.type && text !== "");
  return { holder: "content_block", texts };
}

const stringsIn = (fields: object): [string, string][] =>
  Object.entries(fields).filter(([, value]) => typeof value === "string");

/** A credential may be split over deltas, so their pieces are masked as one text. */
class Joined {
  text = "";
  /** Where an event that was not valid may have held a piece. */
  readonly gaps: number[] = [];
  rejectedBefore = 0;

  constructor(
    readonly position: number,
    readonly field: string,
  ) {}

  /** `hasMaskedFinding` says that a credential may reach into a gap. */
  masked(capture: Capture, hasMaskedFinding: boolean): string {
    const { field, text } = this;
    const shown =
      field === "partial_json"
        ? maskInput(text, capture)
        : capture.mask({ [field]: text }, { opaque: true })[field];
    if (shown?.length !== text.length) return "*".repeat(text.length);
    if (this.gaps.length === 0 || (shown === text && !hasMaskedFinding)) return shown;
    const units = shown.split("");
    for (const gap of this.gaps) units.fill("*", Math.max(0, gap - EDGE), gap + EDGE);
    return units.join("");
  }
}

function maskAll(joined: Joined[], capture: Capture, hasMaskedFinding: boolean): string[] {
  const byField = new Map<string, Joined[]>();
  for (const whole of joined)
    (byField.get(whole.field) ?? byField.set(whole.field, []).get(whole.field)!).push(whole);
  const shown: string[] = [];
  for (const group of byField.values()) {
    const alone = group.map((whole) => whole.masked(capture, hasMaskedFinding));
    const texts = group.map(({ text }) => text);
    for (const [place, text] of maskTogether(texts, alone, capture).entries())
      shown[group[place]!.position] = text;
  }
  return shown;
}

/** `findings` include those of the invalid events. */
export function streamOf(
  valid: NonNullable<Reply["events"]>,
  findings: Finding[],
  capture: Capture,
  texts: Texts,
): Omit<Stream, "repeats"> {
  const tracks = ["message"];
  const trackOfBlock = new Map<number, number>();
  const joined = new Map<string, Joined>();
  const events: ShownEvent[] = [];
  const unmasked: unknown[] = [];
  let rejected = 0;

  function trackOf(event: StreamEvent): number {
    const { type } = event;
    if (
      type !== "content_block_start" &&
      type !== "content_block_delta" &&
      type !== "content_block_stop"
    )
      return 0;
    if (type === "content_block_start") {
      const block = event.content_block;
      const name = isCall(block) && typeof block.name === "string" ? ` ${block.name}` : "";
      trackOfBlock.set(event.index, tracks.push(`${event.index} ${block.type}${name}`) - 1);
    } else if (!trackOfBlock.has(event.index)) {
      trackOfBlock.set(event.index, tracks.push(`${event.index} (never started)`) - 1);
    }
    return trackOfBlock.get(event.index)!;
  }

  /** Events are numbered as they come, so a number that is passed over is of one that was not valid. */
  function fillUpTo(number: number): void {
    for (; events.length < number; rejected++)
      events.push({ number: events.length, track: 0, kind: "not a valid event" });
  }

  for (const { event, at } of valid) {
    fillUpTo(at.event ?? 0);
    const kind = event.type === "content_block_delta" ? event.delta.type : event.type;
    const shown: ShownEvent = { number: events.length, track: trackOf(event), kind };
    events.push(shown);
    if (API_EVENT.test(event.type)) unmasked[shown.number] = event;

    const pieces = piecesOf(event);
    if (!pieces?.texts.length) continue;
    shown.pieces = pieces.texts.map(([field, text]) => {
      const key = `${shown.track} ${field}`;
      if (!joined.has(key)) joined.set(key, new Joined(joined.size, field));
      const whole = joined.get(key)!;
      if (whole.rejectedBefore < rejected) whole.gaps.push(whole.text.length);
      whole.rejectedBefore = rejected;
      return [whole.position, whole.text.length, (whole.text += text).length];
    });
    const fields = Reflect.get(event, pieces.holder) as object;
    const emptied = Object.fromEntries(pieces.texts.map(([field]) => [field, ""]));
    unmasked[shown.number] = withDigitsOf(event, {
      ...event,
      [pieces.holder]: withDigitsOf(fields, { ...fields, ...emptied }),
    });
  }
  // Invalid events at the very end show only in their findings.
  for (const { event, excerpt } of findings)
    if (event !== undefined && excerpt) fillUpTo(event + 1);
  for (const whole of joined.values())
    if (whole.rejectedBefore < rejected) whole.gaps.push(whole.text.length);

  const wholes = [...joined.values()];
  const hasMaskedFinding = findings.some(({ masked }) => masked);
  const maskedJoined = maskAll(wholes, capture, hasMaskedFinding).map((text, position) => ({
    field: capture.mask(wholes[position]!.field),
    text: texts.addWhole(text),
  }));
  // Without their pieces, most deltas are alike.
  const seen = new Map<string, { data: TextId; kind: string }>();
  const listed = events.slice(0, MOST_EVENTS).map((shown) => {
    const event = unmasked[shown.number];
    if (!event) return { ...shown, kind: capture.mask(shown.kind) };
    const key = toJson(event);
    if (!seen.has(key))
      seen.set(key, {
        data: texts.addJson(capture.mask(event, { opaque: true })),
        kind: capture.mask(shown.kind),
      });
    return { ...shown, ...seen.get(key) };
  });
  return {
    tracks: capture.mask(tracks),
    joined: maskedJoined,
    events: listed,
    isCut: events.length > MOST_EVENTS,
  };
}
