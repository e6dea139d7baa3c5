import type { Capture, Exchange, Finding } from "#capture";
import { toJson } from "#core";
import { digitsAt } from "#core/inspect";
import { describeBreaks } from "#core/rules";
import { markup, type Markup } from "../markup.js";
import { describeOtherForm, placeOf } from "../wording.js";
import { timeline } from "./timeline.js";

const LONGEST_JSON = 50_000;
const MOST_DIFFERENCES = 100;

function json(value: unknown, digits?: string): Markup {
  if (value === undefined) return markup`<span class="faint">nothing</span>`;
  const text = digits ?? toJson(value, 2);
  return markup`<pre>${text.slice(0, LONGEST_JSON)}${text.length > LONGEST_JSON && "\n… For the rest, run: deltafold fold"}</pre>`;
}

export function findingMarkup(finding: Finding, path: string): Markup {
  const { severity, rule, message, excerpt, breaks } = finding;
  const { text = "", start = 0, end = 0 } = excerpt ?? {};
  return markup`<div class="finding ${severity}"><p><span class="tone">${severity}</span> <code>${rule}</code> <span class="faint">${placeOf(finding, path)}</span></p><p>${message}${breaks && ` ${describeBreaks(breaks)}`}</p>${
    excerpt &&
    markup`<pre>${text.slice(0, start)}<mark>${text.slice(start, end)}</mark>${text.slice(end)}</pre>`
  }</div>`;
}

function sideBySide(otherForm: NonNullable<Exchange["otherForm"]>): Markup {
  const { exchange, differences } = otherForm;
  const rows = differences
    .slice(0, MOST_DIFFERENCES)
    .map(
      (each) =>
        markup`<tr><td><code>${each.path.join(".")}</code></td><td>${json(each.a, digitsAt(each, "a"))}</td><td>${json(each.b, digitsAt(each, "b"))}</td></tr>`,
    );
  return markup`<h3>Both forms</h3><p>${describeOtherForm(otherForm)}</p>${
    rows.length > 0 &&
    markup`<table class="differences"><tr><th>Path</th><th>Exchange ${exchange}</th><th>This exchange</th></tr>${rows}</table>`
  }${differences.length > rows.length && markup`<p class="faint">For the rest, run: deltafold diff</p>`}`;
}

/** All that is shown when an exchange is opened. */
export function exchangeDetails(
  { reply, diagnostics, otherForm }: Exchange,
  path: string,
  capture: Capture,
): Markup {
  const masked = <Value>(value: Value): Value => capture.mask(value, { opaque: true });
  const { outcome, events = [] } = reply ?? {};
  const section = (title: string, value: unknown): Markup =>
    markup`<details class="message"><summary>${title}</summary>${json(masked(value))}</details>`;
  return markup`${diagnostics.map((finding) => findingMarkup(finding, path))}${events.length > 0 && timeline(events, diagnostics, capture)}${
    otherForm && sideBySide(masked(otherForm))
  }${outcome?.status === "failed" && section("Error", outcome.error)}${outcome?.message && section("Folded message", outcome.message)}${
    outcome && outcome.unfinished.length > 0 && section("Unfinished calls", outcome.unfinished)
  }`;
}
