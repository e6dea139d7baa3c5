/** A stream from left to right: a lane for the message, one for each block, and one for findings. */
import type { ShownEvent, ShownFinding, Stream } from "../data.js";
import { MARKS } from "../marks.js";
import { count, element, moveByKey, visible, type Child } from "./dom.js";

/** Events in a row that are of one kind. */
interface Run {
  kind: string;
  from: number;
  to: number;
}

const MOST_LANES = 300;
/** Marks closer together than this share of the width could not be told apart. */
const RESOLUTION = 1 / 300;
const STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

function runsOf(events: ShownEvent[], length: number): Run[] {
  const runs: Run[] = [];
  for (const { kind, number } of events) {
    const last = runs.at(-1);
    if (last?.kind === kind && number - last.to <= Math.max(1, length * RESOLUTION))
      last.to = number;
    else runs.push({ kind, from: number, to: number });
  }
  return runs;
}

/** Round numbers, at most seven of them. */
function ticksUpTo(length: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, length / 7)));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => length / each <= 7)!;
  return Array.from({ length: Math.ceil(length / step) }, (_, at) => at * step);
}

export interface Chart {
  element: HTMLElement;
  point(event: ShownEvent): void;
}

export function chartOf(
  { tracks, events }: Stream,
  findings: (ShownFinding & { event: number })[],
  choose: (number: number) => void,
): Chart {
  const { length } = events;
  const percent = (number: number): string => `${(100 * number) / length}%`;
  const placed = (mark: HTMLElement, from: number, to?: number): HTMLElement => {
    mark.style.left = percent(from);
    if (to !== undefined) mark.style.width = percent(to - from + 1);
    return mark;
  };

  /** A click anywhere on it chooses the nearest of `numbers`, since a mark may be too thin to hit. */
  function lane(className: string, label: Child, marks: Child, numbers: number[]): HTMLElement {
    const track = element("div", "track", marks);
    const made = element("div", `lane ${className}`, element("div", "line", label), track);
    made.addEventListener("click", ({ clientX, target }) => {
      const { left, width } = track.getBoundingClientRect();
      const aim = track.contains(target as Node) ? ((clientX - left) / width) * length - 0.5 : 0;
      choose(numbers.reduce((a, b) => (Math.abs(b - aim) < Math.abs(a - aim) ? b : a)));
    });
    return made;
  }

  function runMark({ kind, from, to }: Run): HTMLElement {
    const isDelta = kind.endsWith("_delta") && kind !== "message_delta";
    const word = kind.replace(isDelta ? /_delta$/ : /^(content_block|message)_/, "");
    const look = isDelta ? "delta" : kind === "error" ? "fault failed" : "";
    const title = `${from === to ? `event ${from}` : `events ${from} to ${to}`}: ${kind}`;
    const label = element("span", word.length > 5 ? "long" : "short", word);
    return placed(element("span", { class: `run ${look}`, title }, label), from, to);
  }

  const byTrack = tracks.slice(0, MOST_LANES).map((): ShownEvent[] => []);
  for (const event of events) byTrack[event.track]?.push(event);
  const lanes = byTrack.map((own, track) => {
    if (own.length === 0) return undefined;
    const numbers = own.map(({ number }) => number);
    const label = [
      element("span", { class: "rest", title: tracks[track]! }, visible(tracks[track]!)),
      element("span", "faint", `${numbers[0]}–${numbers.at(-1)}`),
    ];
    return lane("", label, runsOf(own, length).map(runMark), numbers);
  });
  const faultMarks = findings.map(({ severity, rule, event }) => {
    const attributes = { class: `run fault ${severity}`, title: `event ${event}: ${rule}` };
    return placed(element("span", attributes, MARKS[severity].sign), event, event);
  });

  const chart = element(
    "div",
    {
      class: length <= 100 ? "chart roomy" : "chart",
      role: "slider",
      tabindex: "0",
      "aria-label": "Timeline",
      "aria-valuemin": "0",
      "aria-valuemax": String(length - 1),
    },
    lane(
      "axis",
      length === 1 ? "1 event" : `${count(length)} events, by number`,
      ticksUpTo(length).map((tick) => placed(element("span", "", String(tick)), tick)),
      events.map(({ number }) => number),
    ),
    findings.length > 0 &&
      lane(
        "",
        "findings",
        faultMarks,
        findings.map(({ event }) => event),
      ),
    lanes,
    tracks.length > MOST_LANES &&
      element(
        "p",
        "note",
        `${count(tracks.length - MOST_LANES)} more blocks are only in the list.`,
      ),
  );
  let current = 0;
  chart.addEventListener("keydown", (event) => moveByKey(event, STEPS, current, length, choose));
  return {
    element: chart,
    point({ number, kind, track }) {
      current = number;
      chart.style.setProperty("--cursor", percent(number + 0.5));
      chart.setAttribute("aria-valuenow", String(number));
      chart.setAttribute("aria-valuetext", `event ${number}: ${kind}, ${tracks[track]}`);
      // A new chart has no size until it is on the page.
      requestAnimationFrame(() => {
        const [own, frame] = [lanes[track]?.getBoundingClientRect(), chart.getBoundingClientRect()];
        if (own && (own.top < frame.top + own.height || own.bottom > frame.bottom))
          chart.scrollTop += own.top - frame.top - frame.height / 2;
      });
    },
  };
}
