import type { ShownEvent, ShownFinding, Stream } from "../data.js";
import { MARKS } from "../marks.js";
import { chartOf } from "./chart.js";
import { LAYOUT, element, fill, visible, type Child } from "./dom.js";
import { findingCard } from "./finding.js";
import { List } from "./list.js";
import { textOf } from "./page-data.js";

const LONGEST_IN_ROW = 200;

/** The event at which a finding is shown. One about the end of the input is shown at the last event. */
export function eventOf({ event }: ShownFinding, { events, isCut }: Stream): number | undefined {
  if (event === undefined || event < events.length) return event;
  return isCut ? undefined : events.length - 1;
}

/** The chart, the list of events, and the chosen event. It opens at `number`, or at the first fault or error. */
export function timeline(stream: Stream, ofEntry: ShownFinding[], number?: number): Child {
  const { events, tracks, joined, repeats } = stream;
  const findings = [...ofEntry, ...repeats].flatMap((finding) => {
    const event = eventOf(finding, stream);
    return event === undefined ? [] : { ...finding, event };
  });
  const findingsAt = (at: number): ShownFinding[] => findings.filter(({ event }) => event === at);
  const piecesOf = ({ pieces = [] }: ShownEvent): [field: string, json: string][] =>
    pieces.map(([place, from, to]) => [
      joined[place]!.field,
      JSON.stringify(textOf(joined[place]!.text).slice(from, to)),
    ]);

  function jsonOf(event: ShownEvent): string {
    return piecesOf(event).reduce((whole, [field, json]) => {
      const key = `\n    ${JSON.stringify(field)}: `;
      return whole.replace(`${key}""`, () => key + json);
    }, textOf(event.data));
  }

  function row(event: ShownEvent): Child {
    const [finding] = findingsAt(event.number);
    const pieces = piecesOf(event).map(([, json]) => json);
    const said = pieces.join(" ") || (event.track > 0 ? tracks[event.track]! : "");
    const tone = finding?.severity ?? (event.kind === "error" ? "failed" : "");
    return element(
      "div",
      `line ${tone}`,
      element("span", "number", String(event.number)),
      element("span", tone && "tone", visible(event.kind)),
      element("span", "rest faint", visible(said.slice(0, LONGEST_IN_ROW))),
      finding && element("span", "tone", `${MARKS[finding.severity].sign} ${finding.severity}`),
    );
  }

  const shown = element("div", "event");
  const chart = chartOf(stream, findings, (at) => list.choose(at));
  const list = new List<ShownEvent>({
    name: "events",
    label: "Events",
    draw: row,
    onChoose(event) {
      chart.point(event);
      const own = findingsAt(event.number);
      const isValid = event.data !== undefined;
      fill(
        shown,
        element(
          "h3",
          "",
          `Event ${event.number}`,
          event.track > 0 && visible(`, of block ${tracks[event.track]}`),
        ),
        isValid
          ? element("pre", "part", visible(jsonOf(event), LAYOUT))
          : element(
              "p",
              "",
              "An invalid or unknown event is shown only as far as a finding quotes it.",
            ),
        own.map((finding) =>
          isValid
            ? findingCard({ ...finding, excerpt: undefined }, 0)
            : findingCard(finding, Infinity),
        ),
      );
    },
  });
  const first = number ?? findings[0]?.event ?? events.find(({ kind }) => kind === "error")?.number;
  list.show(events, first ?? 0);
  return [chart.element, element("div", "browse", list.element, shown)];
}
