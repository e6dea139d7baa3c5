import type { Findings } from "./findings.js";
import { fieldsOf, type Outline, type Placed } from "./outline.js";

const MOST_MARKS = 4;

const lastsAnHour = ({ value }: Placed): boolean => fieldsOf(value.cache_control).ttl === "1h";
const markOf = ({ path }: Placed): Placed["path"] => [...path, "cache_control"];

function whyUncacheable({ value }: Placed): string | undefined {
  if (value.type === "thinking" || value.type === "redacted_thinking") return "thinking";
  if (value.type === "text" && value.text === "") return "empty text";
  return value.defer_loading === true ? "a deferred tool" : undefined;
}

export function checkCaching({ body, tools, system, blocks }: Outline, findings: Findings): void {
  const marks = [...tools, ...system, ...blocks].filter(({ value }) => value.cache_control);
  for (const mark of marks) {
    const holder = whyUncacheable(mark);
    if (holder)
      findings.error(
        "cache-mark-misplaced",
        markOf(mark),
        `a cache mark on ${holder}`,
        "it elsewhere",
      );
  }
  // The top-level mark goes on the last block.
  if (body.cache_control) marks.push({ value: body, path: [] });

  const extra = marks[MOST_MARKS];
  if (extra)
    findings.error(
      "cache-marks-too-many",
      markOf(extra),
      `the fifth of ${marks.length} cache marks`,
      `at most ${MOST_MARKS}`,
    );
  const late = marks.find(
    (mark, position) => position > 0 && lastsAnHour(mark) && !lastsAnHour(marks[position - 1]!),
  );
  if (late)
    findings.error(
      "cache-mark-order",
      markOf(late),
      "a 1h cache mark after a 5m one",
      "all 1h marks first, in the order tools, system, messages",
    );
}
