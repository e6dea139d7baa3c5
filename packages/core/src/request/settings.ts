/** Top-level settings: their ranges, their conflicts, and which models take them. */
import { show } from "../support/wording.js";
import type { Findings } from "./findings.js";
import { fieldsOf, type Outline } from "./outline.js";
import { forcesTool } from "./thinking.js";

/** Some clients send -1 for a sampling setting that is not set, and the API takes it. */
const isSet = (value: unknown): value is number => typeof value === "number" && value !== -1;

export function checkSettings(outline: Outline, inBatch: boolean, findings: Findings): void {
  const { body, thinking, format } = outline;
  for (const [key, least, most] of [
    ["temperature", 0, 1],
    ["top_p", 0, 1],
    ["server_timeout_minutes", 15, 60],
  ] as const) {
    const value = body[key];
    if (isSet(value) && (value < least || value > most))
      findings.error("setting-out-of-range", [key], String(value), `${least} to ${most}`);
  }

  const needsOutput = {
    streaming: body.stream,
    "enabled thinking": thinking === "enabled",
    "a format": format,
    "a forced tool": forcesTool(outline),
    "a batch": inBatch,
  };
  for (const [what, isThere] of body.max_tokens === 0 ? Object.entries(needsOutput) : []) {
    if (isThere)
      findings.error("settings-conflict", ["max_tokens"], "0", `more than 0 for ${what}`);
  }
  if (body.compaction && body.context_management)
    findings.error(
      "settings-conflict",
      ["compaction"],
      "compaction",
      "none together with context_management",
    );
  if (inBatch && body.stream)
    findings.error("settings-conflict", ["stream"], "streaming", "none in a batch");
}

/** 406 for `claude-opus-4-6`. A name that shows no version gives NaN, which no rule applies to. */
function versionOf(model: unknown): number {
  const [, major, minor = 0] =
    (typeof model === "string" && /claude-(?:[a-z]+-)?(\d)(?:[-.](\d)(?!\d))?/.exec(model)) || [];
  return Number(major) * 100 + Number(minor);
}

export function checkAgainstModel({ body, thinking, prefill }: Outline, findings: Findings): void {
  const version = versionOf(body.model);
  const forModel = `for ${show(body.model)}`;
  if (prefill && version >= 406)
    findings.warning("model-prefill", prefill.path, "a prefill", `a last user turn ${forModel}`);
  if (thinking === "enabled" && version >= 407)
    findings.warning("model-thinking", ["thinking", "type"], '"enabled"', `"adaptive" ${forModel}`);
  if (thinking === "adaptive" && version <= 405)
    findings.warning("model-thinking", ["thinking", "type"], '"adaptive"', `"enabled" ${forModel}`);
  if (fieldsOf(body.output_config).effort === "xhigh" && version <= 406) {
    findings.warning(
      "model-effort",
      ["output_config", "effort"],
      '"xhigh"',
      `another level ${forModel}`,
    );
  }

  const isFixed = version >= 407;
  if (!isFixed && !thinking) return;
  const leastTaken = { temperature: 1, top_p: isFixed ? 0.99 : 0.95, top_k: Infinity };
  for (const [key, least] of Object.entries(leastTaken)) {
    const value = body[key];
    if (isSet(value) && value < least)
      findings.warning(
        "model-sampling",
        [key],
        String(value),
        `it to be left out ${isFixed ? forModel : "while thinking is on"}`,
      );
  }
}
