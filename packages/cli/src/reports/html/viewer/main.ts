/** The page's script: filters, a list of exchanges, and the chosen one beside it. */
import type { Entry } from "../data.js";
import { MARKS } from "../marks.js";
import { detailOf } from "./detail.js";
import { button, element, fill, visible, type Child } from "./dom.js";
import { filters } from "./filters.js";
import { List } from "./list.js";
import { data, textOf } from "./page-data.js";

const LONGEST_PREVIEW = 160;

function row({ title, summary, mark, status, findings, preview }: Entry): Child {
  const rules = [...new Set(findings.map(({ rule }) => rule))].join(", ");
  const prose = textOf(preview).slice(0, LONGEST_PREVIEW).replace(/\s+/g, " ");
  return [
    // A long path loses its start, not its end.
    element(
      "div",
      "line",
      element("span", "rest path", element("bdi", { dir: "ltr" }, visible(title))),
    ),
    element(
      "div",
      `line ${mark}`,
      element("span", "tone", `${MARKS[mark].sign} ${MARKS[mark].word}`),
      status === "failed" &&
        mark !== "failed" &&
        element("span", "failed tone", `${MARKS.failed.sign} ${MARKS.failed.word}`),
      rules ? element("code", "rest", rules) : element("span", "rest faint", visible(summary)),
    ),
    element("div", "line faint", element("span", "rest", visible(prose || (rules && summary)))),
  ];
}

const viewer = element("main", "viewer");
const detail = element("section", {
  class: "detail",
  "aria-label": "The chosen exchange",
  tabindex: "-1",
});
let chosen: Entry | undefined;

/** A narrow window has room for the list or for the exchange, and `opened` says which. */
function backToList(): void {
  viewer.classList.remove("opened");
  list.element.focus();
}

const list = new List<Entry>({
  name: "entries",
  label: "Exchanges, the broken ones first",
  draw: row,
  onChoose(entry) {
    if (entry === chosen) return;
    chosen = entry;
    fill(detail, button("← All exchanges", backToList, "back"), detailOf(entry));
    detail.scrollTop = 0;
  },
  onOpen(byKey) {
    viewer.classList.add("opened");
    // After a click beside the exchange, the focus stays in the list, so that the arrow keys go on working.
    if (list.element.offsetParent === null) detail.focus();
    else if (byKey)
      (detail.querySelector<HTMLElement>("[role=tab][tabindex='0']") ?? detail).focus();
  },
});
detail.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") backToList();
});

const bar = filters((entries) => {
  list.show(entries, 0);
  if (entries.length > 0) return;
  chosen = undefined;
  fill(detail, element("p", "faint", "No exchange matches."));
});
fill(viewer, bar, list.element, detail);
document.getElementById("plain")?.replaceWith(data.entries.length > 0 ? viewer : "");
