/** A stream's events, made fit to be shown one by one. */
import type { Capture, Finding, Reply } from "#capture";
import { toJson, type StreamEvent } from "#core";
import { isCall, withDigitsOf } from "#core/inspect";
import type { ShownEvent, Stream, TextId } from "./data.js";
import { maskInput } from "./mask-input.js";
import type { Texts } from "./texts.js";

export const MOST_EVENTS = 50_000;

/** Longer than any piece of a known credential that masking could miss at the edge of a gap. */
const EDGE = 10;

/** A record of another type may be a log's own, and hold headers. Only a finding may quote it. */
const API_EVENT = /^(message_|content_block_|error$|ping$)/;

interface Piece {
  holder: "delta" | "content_block";
  field: string;
  text: string;
}

/** The string that an event adds to its block. */
function pieceOf(event: StreamEvent): Piece | undefined {
  if (event.type === "content_block_start") {
    const block: Record<string, unknown> = { ...event.content_block };
    const field = event.content_block.type;
    const text = block[field];
    return typeof text === "string" && text ? { holder: "content_block", field, text } : undefined;
  }
  if (event.type !== "content_block_delta") return undefined;
  for (const [field, text] of Object.entries(event.delta))
    if (field !== "type" && typeof text === "string") return { holder: "delta", field, text };
  return undefined;
}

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

export function streamOf(
  valid: NonNullable<Reply["events"]>,
  findings: Finding[],
  capture: Capture,
  texts: Texts,
): Stream {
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
    if (!trackOfBlock.has(event.index))
      trackOfBlock.set(event.index, tracks.push(`${event.index} (never started)`) - 1);
    const track = trackOfBlock.get(event.index)!;
    if (type === "content_block_start") {
      const block = event.content_block;
      const name = isCall(block) && typeof block.name === "string" ? ` ${block.name}` : "";
      tracks[track] = `${event.index} ${block.type}${name}`;
    }
    return track;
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

    const piece = pieceOf(event);
    if (!piece) continue;
    const { holder, field, text } = piece;
    const key = `${shown.track} ${field}`;
    if (!joined.has(key)) joined.set(key, new Joined(joined.size, field));
    const whole = joined.get(key)!;
    if (whole.rejectedBefore < rejected) whole.gaps.push(whole.text.length);
    whole.rejectedBefore = rejected;
    shown.piece = [whole.position, whole.text.length, (whole.text += text).length];
    const fields = Reflect.get(event, holder) as object;
    unmasked[shown.number] = withDigitsOf(event, {
      ...event,
      [holder]: withDigitsOf(fields, { ...fields, [field]: "" }),
    });
  }
  // Invalid events at the very end show only in their findings.
  for (const { event, excerpt } of findings)
    if (event !== undefined && excerpt) fillUpTo(event + 1);
  for (const whole of joined.values())
    if (whole.rejectedBefore < rejected) whole.gaps.push(whole.text.length);

  const maskedJoined = [...joined.values()].map((whole) => ({
    field: capture.mask(whole.field),
    text: texts.addWhole(
      whole.masked(
        capture,
        findings.some(({ masked }) => masked),
      ),
    ),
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
  return { tracks: capture.mask(tracks), joined: maskedJoined, events: listed };
}
