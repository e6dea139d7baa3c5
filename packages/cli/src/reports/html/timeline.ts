/** A stream drawn from left to right: a track for the message, one for each block, one for faults. */
import { isCall } from "#core/inspect";
import type { Capture, Finding, Reply } from "#capture";
import { markup, type Markup } from "../markup.js";

/** Events in a row that are of one kind. */
interface Run {
  kind: string;
  from: number;
  to: number;
}

interface Track {
  label: string;
  runs: Run[];
}

const MOST_TRACKS = 100;
const MOST_RUNS = 200;

function tracksOf(events: NonNullable<Reply["events"]>): Track[] {
  const tracks = new Map<number, Track>([[-1, { label: "message", runs: [] }]]);
  for (const { event, at } of events) {
    const isOfBlock =
      event.type === "content_block_start" ||
      event.type === "content_block_delta" ||
      event.type === "content_block_stop";
    const index = isOfBlock ? event.index : -1;
    const track = tracks.get(index) ?? { label: `${index} (never started)`, runs: [] };
    tracks.set(index, track);
    if (event.type === "content_block_start") {
      const block = event.content_block;
      track.label = `${index} ${block.type}${isCall(block) && typeof block.name === "string" ? ` ${block.name}` : ""}`;
    }
    const [kind, number, last] = [
      event.type === "content_block_delta" ? event.delta.type : event.type,
      at.event ?? 0,
      track.runs.at(-1),
    ];
    if (last?.kind === kind && last.to === number - 1) last.to = number;
    else track.runs.push({ kind, from: number, to: number });
  }
  return [...tracks.values()];
}

export function timeline(
  events: NonNullable<Reply["events"]>,
  findings: Finding[],
  capture: Capture,
): Markup {
  const faults = findings.filter(({ event }) => event !== undefined);
  const length = 1 + Math.max(events.at(-1)?.at.event ?? 0, ...faults.map(({ event }) => event!));
  const percent = (count: number): string => `${((100 * count) / length).toFixed(2)}%`;
  const place = (from: number, to: number): string =>
    `left:${percent(from)};width:${percent(to - from + 1)}`;
  const row = (label: string, marks: Markup[]): Markup =>
    markup`<span class="label">${label}</span><div class="track">${marks}</div>`;

  const tick = ({ kind, from, to }: Run): Markup => {
    const name = capture.mask(kind);
    const title = from === to ? `event ${from}: ${name}` : `events ${from} to ${to}: ${name}`;
    const text = `${name.replace(/^(content_block|message|input)_|(?<!message)_delta$/, "")}${from === to ? "" : ` ×${to - from + 1}`}`;
    return markup`<span class="tick ${/(?<!^message)_delta$/.test(kind) && "delta"}" style="${place(from, to)}" title="${title}">${(to - from + 1) / length > 0.045 && text}</span>`;
  };
  const tracks = tracksOf(events);
  const rows = tracks.slice(0, MOST_TRACKS).map(({ label, runs }, position) => {
    const span =
      position > 0
        ? [markup`<span class="span" style="${place(runs[0]!.from, runs.at(-1)!.to)}"></span>`]
        : [];
    return row(capture.mask(label), [...span, ...runs.slice(0, MOST_RUNS).map(tick)]);
  });
  const marks = faults.map(
    ({ event, severity, rule }) =>
      markup`<span class="fault ${severity}" style="${place(event!, event!)}" title="event ${event}: ${rule}">!</span>`,
  );
  const isCut = tracks.length > MOST_TRACKS || tracks.some(({ runs }) => runs.length > MOST_RUNS);
  return markup`<h3>Timeline of ${length} events${isCut && ", in part"}</h3><div class="timeline">${rows}${marks.length > 0 && row("faults", marks)}</div>`;
}
