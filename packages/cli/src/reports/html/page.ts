import type { Capture } from "#capture";
import { rules } from "#core/rules";
import type { Io } from "../../io.js";
import { plural } from "../../terminal.js";
import { markup, type Markup } from "../markup.js";
import type { Report, Totals } from "../report.js";
import { describeExchange, describeTotals, verdictOf, type Verdict } from "../wording.js";
import { exchangeDetails, findingMarkup } from "./exchange.js";
import { STYLE } from "./style.js";

/** A page must stay small enough to open: this many clean exchanges, and as many with findings. */
const MOST_SHOWN = 1000;
const MARKS: Record<Verdict, string> = { error: "✗", warning: "!", ok: "✓" };

export const card = (
  verdict: Verdict,
  title: string,
  isOpen: boolean,
  details: Markup | Markup[],
): Markup =>
  markup`<details class="exchange ${verdict}"${isOpen && " open"}><summary><span class="tone">${MARKS[verdict]}</span> ${title}</summary>${details}</details>\n`;

export function ruleTable(found: Totals["rules"]): Markup {
  const rows = found.map(({ rule, severity, count }) => {
    const entry = rules.find(({ id }) => id === rule);
    const parts = entry ? `${entry.explanation} ${entry.action}`.split("`") : [];
    const explanation = parts.map((part, position) =>
      position % 2 === 1 ? markup`<code>${part}</code>` : part,
    );
    return markup`<tr class="${severity}"><td class="tone">${count}</td><td><code>${rule}</code></td><td>${explanation}</td></tr>`;
  });
  return markup`<table class="rules"><tr><th>Found</th><th>Rule</th><th>What it means, and what to do</th></tr>${rows}</table>`;
}

/** One page with no script and nothing to fetch. */
export const page = (title: string, summary: string, body: (Markup | Markup[] | false)[]): string =>
  markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
<p>${summary}</p>
${body}</html>
`.text;

export function htmlReport({ stdout }: Io): Report {
  const body: Markup[] = [];
  const shown = { clean: 0, faulty: 0 };
  let file: { path: string; capture: Capture; unlisted: number };
  return {
    beginFile(path, capture) {
      file = { path, capture, unlisted: 0 };
      body.push(markup`<h2>${path} <span class="faint">${capture.format}</span></h2>\n`);
    },
    exchange(exchange, number) {
      const verdict = verdictOf(exchange.diagnostics);
      if (++shown[verdict === "ok" ? "clean" : "faulty"] > MOST_SHOWN) {
        file.unlisted++;
        return;
      }
      const title = `${number}. ${describeExchange(exchange, file.capture)}`;
      body.push(
        card(
          verdict,
          title,
          verdict !== "ok" || exchange.otherForm !== undefined,
          exchangeDetails(exchange, file.path, file.capture),
        ),
      );
    },
    endFile(findings) {
      if (file.unlisted > 0)
        body.push(
          markup`<p class="faint">And ${plural(file.unlisted, "more exchange")}. The JSON report lists them all.</p>\n`,
        );
      if (findings.length > 0)
        body.push(
          card(
            verdictOf(findings),
            "the file",
            true,
            findings.map((finding) => findingMarkup(finding, file.path)),
          ),
        );
    },
    end(totals) {
      const table = totals.rules.length > 0 && ruleTable(totals.rules);
      stdout.write(page("deltafold check", describeTotals(totals), [table, body]));
    },
  };
}
