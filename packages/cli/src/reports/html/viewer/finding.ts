import type { ShownFinding } from "../data.js";
import { MARKS } from "../marks.js";
import { element, sentence, visible, type Child } from "./dom.js";
import { data } from "./page-data.js";

/** `reach` is how much is shown on each side of the fault. */
export function findingCard(finding: ShownFinding, reach: number, footer?: Child): HTMLElement {
  const { rule, severity, place, message, breaks, excerpt } = finding;
  const { action, explanation } = data.rules[rule] ?? {};
  const fact = (term: string, text?: string): Child =>
    text && [element("dt", "", term), element("dd", "", sentence(text))];
  const quoted = ({ text, start, end }: NonNullable<typeof excerpt>): HTMLElement => {
    const from = Math.max(0, start - reach);
    const to = Math.min(end, start + reach) + reach;
    return element(
      "pre",
      "",
      from > 0 && "…",
      visible(text.slice(from, start)),
      element("mark", "", visible(text.slice(start, Math.min(end, to)))),
      visible(text.slice(end, to)),
      to < text.length && "…",
    );
  };
  return element(
    "article",
    `finding ${severity}`,
    element(
      "h3",
      "",
      element("span", "tone", `${MARKS[severity].sign} ${severity} `),
      element("code", "", rule),
      element("span", "faint", " at ", visible(place)),
    ),
    element("p", "", visible(message)),
    excerpt && quoted(excerpt),
    excerpt &&
      excerpt.start >= excerpt.text.length &&
      element("p", "faint", "The quotation stops where the JSON does."),
    element(
      "dl",
      "",
      fact("What to do", action),
      fact("Whom it breaks", breaks),
      fact("The rule", explanation),
    ),
    footer,
  );
}
