import type { Entry, TextId } from "../data.js";
import { MARKS } from "../marks.js";
import { count, element } from "./dom.js";
import { data, textOf } from "./page-data.js";

interface Facet {
  label: string;
  any: string;
  valuesOf: (entry: Entry) => string[];
}

const FACETS: Facet[] = [
  {
    label: "Result",
    any: "Any result",
    valuesOf: ({ mark, status }) => [
      MARKS[mark].word,
      ...(status === "failed" ? [MARKS.failed.word] : []),
    ],
  },
  { label: "Status", any: "Any status", valuesOf: ({ status }) => [status ?? "no reply"] },
  { label: "Rule", any: "Any rule", valuesOf: ({ findings }) => findings.map(({ rule }) => rule) },
];

function menuFor({ label, any, valuesOf }: Facet): HTMLSelectElement {
  const counts = new Map<string, number>();
  for (const entry of data.entries)
    for (const value of new Set(valuesOf(entry))) counts.set(value, (counts.get(value) ?? 0) + 1);
  const options = [...counts].map(
    ([value, many]) => new Option(`${value} (${count(many)})`, value),
  );
  return element("select", { "aria-label": label }, new Option(any, ""), options);
}

/** Whether an entry holds a word anywhere, in any letter case. */
function finderOf(word: string): (entry: Entry) => boolean {
  const pattern = new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  const has = (text: string): boolean => pattern.test(text);
  const known: boolean[] = [];
  const isIn = (id: TextId | undefined): boolean =>
    id !== undefined && (known[id] ??= has(textOf(id)));
  return ({ title, summary, notes, findings, request = [], reply = [], stream, forms }) =>
    [title, summary, ...notes].some(has) ||
    [...findings, ...(stream?.repeats ?? [])].some(({ rule, message, excerpt }) =>
      [rule, message, excerpt?.text ?? ""].some(has),
    ) ||
    forms?.differences.some(({ path, a, b }) => has(path) || isIn(a) || isIn(b)) ||
    [...request, ...reply].some(({ parts }) =>
      parts.some((part) => has(part.title) || isIn(part.text)),
    ) ||
    (stream !== undefined &&
      (stream.joined.some(({ text }) => isIn(text)) ||
        stream.events.some((event) => isIn(event.data))));
}

/** The search box and the menus. `onChange` gets the entries that pass them all. */
export function filters(onChange: (entries: Entry[]) => void): HTMLElement {
  const search = element("input", {
    type: "search",
    "aria-label": "Search",
    placeholder: "Search files, findings, prompts and replies",
  });
  const menus = FACETS.map(menuFor);
  const tally = element("output", "faint");
  const bar = element("div", { class: "filters", role: "search" }, search, menus, tally);
  function apply(): void {
    const tests = [
      ...FACETS.flatMap(({ valuesOf }, place) => {
        const { value } = menus[place]!;
        return value ? (entry: Entry) => valuesOf(entry).includes(value) : [];
      }),
      ...(search.value.match(/\S+/g) ?? []).map(finderOf),
    ];
    const entries = data.entries.filter((entry) => tests.every((test) => test(entry)));
    tally.textContent = `${count(entries.length)} of ${count(data.entries.length)} rows`;
    onChange(entries);
  }
  bar.addEventListener("input", apply);
  apply();
  return bar;
}
