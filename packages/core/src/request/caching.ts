import type { Findings } from "./findings.js";
import { fieldsOf, objectsIn, ofType, type Outline, type Placed } from "./outline.js";

const MOST_MARKS = 4;

const isMarked = ({ value }: Placed): boolean => Boolean(value.cache_control);
const lastsAnHour = ({ value }: Placed): boolean => fieldsOf(value.cache_control).ttl === "1h";
const markOf = ({ path }: Placed): Placed["path"] => [...path, "cache_control"];

function whyUncacheable({ value }: Placed): string | undefined {
  if (value.type === "thinking" || value.type === "redacted_thinking") return "thinking";
  if (value.type === "text" && value.text === "") return "empty text";
  return value.defer_loading === true ? "a deferred tool" : undefined;
}

export function checkCaching({ body, tools, system, blocks }: Outline, findings: Findings): void {
  const marks = [...tools, ...system, ...blocks].filter(isMarked);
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
  for (const { value, path } of ofType(blocks, "tool_result")) {
    const inner = objectsIn(value.content, [...path, "content"]).find(isMarked);
    if (inner)
      findings.warning(
        "cache-mark-nested",
        markOf(inner),
        "a cache mark inside a tool's result",
        "it on the tool_result block",
      );
  }

  // The top-level mark goes on the last block.
  const [top, last] = [{ value: body, path: [] }, blocks.at(-1)];
  if (isMarked(top)) {
    if (last && isMarked(last) && lastsAnHour(last) !== lastsAnHour(top))
      findings.error(
        "cache-ttl-conflict",
        markOf(top),
        "a ttl that differs from that of the last block's mark",
        "the same ttl, or only one of the two marks",
      );
    marks.push(top);
  }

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
