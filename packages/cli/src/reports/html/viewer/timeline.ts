import type { ShownEvent, ShownFinding, Stream } from "../data.js";
import { MARKS } from "../marks.js";
import { chartOf } from "./chart.js";
import { LAYOUT, element, fill, visible, type Child } from "./dom.js";
import { findingCard } from "./finding.js";
import { List } from "./list.js";
import { textOf } from "./page-data.js";

const LONGEST_IN_ROW = 200;

/** The chart, the list of events, and the chosen event. It opens at `number`, or at the first finding. */
export function timeline(stream: Stream, findings: ShownFinding[], number?: number): Child {
  const { events, tracks, joined } = stream;
  const last = events.length - 1;
  const findingsAt = (at: number): ShownFinding[] =>
    findings.filter(({ event }) => event !== undefined && Math.min(event, last) === at);
  const pieceOf = ({ piece }: ShownEvent): string | undefined =>
    piece && JSON.stringify(textOf(joined[piece[0]]?.text).slice(piece[1], piece[2]));

  function jsonOf(event: ShownEvent): string {
    if (!event.piece) return textOf(event.data);
    const key = `\n    ${JSON.stringify(joined[event.piece[0]]?.field)}: `;
    return textOf(event.data).replace(`${key}""`, () => key + pieceOf(event));
  }

  function row(event: ShownEvent): Child {
    const [finding] = findingsAt(event.number);
    const said = pieceOf(event) ?? (event.track > 0 ? tracks[event.track]! : "");
    return element(
      "div",
      `line ${finding?.severity ?? ""}`,
      element("span", "number", String(event.number)),
      element("span", finding ? "tone" : "", visible(event.kind)),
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
  const first = number ?? findings.find(({ event }) => event !== undefined)?.event ?? 0;
  list.show(events, Math.min(first, last));
  return [chart.element, element("div", "browse", list.element, shown)];
}
