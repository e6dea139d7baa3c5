import type { Findings } from "./findings.js";
import { fieldsOf, ofType, type Outline } from "./outline.js";

const SMALLEST_BUDGET = 1024;

export const forcesTool = ({ body }: Outline): boolean =>
  ["any", "tool"].includes(fieldsOf(body.tool_choice).type as string);

export function checkThinking(
  outline: Outline,
  betas: readonly string[],
  findings: Findings,
): void {
  const { thinking, blocks, prefill, turns, echoed } = outline;
  for (const { value, path } of ofType(
    blocks.filter((block) => !echoed.has(block)),
    "thinking",
  )) {
    if (!value.signature)
      findings.error(
        "thinking-signature-missing",
        path,
        "thinking with no signature",
        "the one that came with it",
      );
  }
  if (thinking && prefill)
    findings.error("thinking-with-prefill", prefill.path, "a prefill", "none while thinking is on");
  if (thinking !== "enabled") return;

  checkBudget(outline, betas, findings);
  if (forcesTool(outline))
    findings.error(
      "thinking-with-forced-tool",
      ["tool_choice", "type"],
      "a forced tool",
      '"auto" or "none" while thinking is enabled',
    );

  // A tool loop is one turn to the model, however many messages it takes.
  const asked = turns.findLastIndex(
    (turn) => turn.role === "user" && ofType(turn.blocks, "tool_result").length === 0,
  );
  const opening = turns[asked + 1];
  const isInLoop = opening?.role === "assistant" && opening !== turns.at(-1);
  if (
    isInLoop &&
    ofType(opening.blocks.slice(0, 1), "thinking", "redacted_thinking").length === 0
  ) {
    findings.warning(
      "thinking-block-missing",
      opening.path,
      "a tool loop that opens with no thinking",
      "the thinking block that came first in that reply",
    );
  }
}

function checkBudget(
  { body, tools, continuesThread }: Outline,
  betas: readonly string[],
  findings: Findings,
): void {
  const [budget, most] = [fieldsOf(body.thinking).budget_tokens, body.max_tokens];
  const path = ["thinking", "budget_tokens"];
  if (typeof budget !== "number") return;
  if (budget < SMALLEST_BUDGET)
    return findings.error("thinking-budget", path, String(budget), `at least ${SMALLEST_BUDGET}`);
  if (
    typeof most !== "number" ||
    budget < most ||
    betas.some((name) => name.startsWith("interleaved-thinking"))
  )
    return;
  if (tools.length === 0 && !continuesThread)
    findings.error("thinking-budget", path, String(budget), `less than max_tokens, ${most}`);
  else
    findings.warning(
      "thinking-budget-high",
      path,
      String(budget),
      `less than max_tokens, ${most}, unless thinking is interleaved`,
    );
}
