import type { Entry, Forms, Part, Section, TextId } from "../data.js";
import { MARKS } from "../marks.js";
import {
  LAYOUT,
  button,
  count,
  element,
  fill,
  moveByKey,
  sentence,
  visible,
  type Child,
} from "./dom.js";
import { findingCard } from "./finding.js";
import { textOf } from "./page-data.js";
import { eventOf, timeline } from "./timeline.js";

const LONGEST_OPEN = 20_000;
const QUOTED_REACH = 150;

/** The tab that the reader last chose stays open from one exchange to the next. */
let preferred: string | undefined;

function partCard({ title, text: id, isCode, startsClosed, caution }: Part): HTMLElement {
  const text = textOf(id);
  const isLong = text.length > LONGEST_OPEN;
  const body = isCode ? element("pre", "") : element("div", "prose");
  const card = element(
    "details",
    "part",
    element(
      "summary",
      "",
      visible(title),
      caution && " · unfinished",
      isLong && ` · ${count(text.length)} characters`,
    ),
    caution && element("p", "note", caution),
    body,
  );
  const draw = (): void =>
    fill(body, text ? visible(text, LAYOUT) : element("i", "faint", "empty"));
  card.open = !startsClosed && !isLong;
  if (card.open) draw();
  else card.addEventListener("toggle", draw, { once: true });
  return card;
}

const sections = (all: Section[]): Child =>
  all.length === 0
    ? element("p", "faint", "Nothing could be read from it.")
    : all.map(({ title, parts }) => [element("h3", "", visible(title)), parts.map(partCard)]);

function sideBySide({ names, explanation, differences }: Forms): Child {
  const cell = (id: TextId | undefined): HTMLElement =>
    element(
      "td",
      "",
      id === undefined
        ? element("i", "faint", "absent")
        : element("pre", "", visible(textOf(id), LAYOUT)),
    );
  const heads = ["Path", ...names].map((name) => element("th", { scope: "col" }, name));
  const rows = differences.map(({ path, a, b }) =>
    element(
      "tr",
      "",
      element("th", { scope: "row" }, element("code", "", visible(path))),
      cell(a),
      cell(b),
    ),
  );
  return [
    element("p", "", sentence(explanation)),
    rows.length > 0 &&
      element(
        "table",
        "",
        element("thead", "", element("tr", "", heads)),
        element("tbody", "", rows),
      ),
  ];
}

export function detailOf(entry: Entry): Child {
  const { title, summary, mark, notes, findings, request, reply, stream, forms } = entry;
  const views = new Map<string, (event?: number) => Child>();
  const toEvent = (event: number): HTMLElement =>
    button("Show in the timeline", () => {
      open("Timeline", event);
      panel.querySelector<HTMLElement>(".events")?.focus();
    });
  if (findings.length > 0)
    views.set("Findings", () =>
      findings.map((each) => {
        const event = stream && eventOf(each, stream);
        return findingCard(each, QUOTED_REACH, event !== undefined && toEvent(event));
      }),
    );
  if (request) views.set("Request", () => sections(request));
  if (reply) views.set("Reply", () => sections(reply));
  if (stream) views.set("Timeline", (event) => timeline(stream, findings, event));
  if (forms) views.set("Both forms", () => sideBySide(forms));

  const names = [...views.keys()];
  const panel = element("div", { role: "tabpanel", id: "panel" });
  const tabs = names.map((name, place) => {
    const attributes = { role: "tab", id: `tab-${place}`, "aria-controls": "panel" };
    const tab = element("button", attributes, name, name === "Findings" && ` (${findings.length})`);
    tab.addEventListener("click", () => open((preferred = name)));
    tab.addEventListener("keydown", (event) =>
      moveByKey(event, { ArrowLeft: -1, ArrowRight: 1 }, place, names.length, (to) => {
        tabs[to]?.focus();
        tabs[to]?.click();
      }),
    );
    return tab;
  });

  function open(name: string, event?: number): void {
    for (const [place, tab] of tabs.entries()) {
      tab.setAttribute("aria-selected", String(names[place] === name));
      tab.tabIndex = names[place] === name ? 0 : -1;
    }
    panel.setAttribute("aria-labelledby", `tab-${names.indexOf(name)}`);
    fill(panel, views.get(name)?.(event));
  }

  const first = [preferred, "Findings", "Reply", ...names].find((name) => name && views.has(name));
  if (first) open(first);
  return [
    element(
      "h2",
      mark,
      element("span", "tone", `${MARKS[mark].sign} ${MARKS[mark].word} `),
      visible(title),
    ),
    element("p", "faint", visible(summary)),
    notes.map((note) => element("p", "note", sentence(note))),
    first && [
      element("div", { role: "tablist", "aria-label": "Views of the exchange" }, tabs),
      panel,
    ],
  ];
}
