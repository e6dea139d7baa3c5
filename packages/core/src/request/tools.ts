import { show } from "../support/wording.js";
import type { Findings } from "./findings.js";
import { fieldsOf, ofType, type Outline } from "./outline.js";

export function checkTools(
  { body, tools, blocks, continuesThread }: Outline,
  findings: Findings,
): void {
  const names = new Set<unknown>();
  for (const { value, path } of tools) {
    const { name } = value;
    if (value.allowed_domains && value.blocked_domains)
      findings.error("tool-domains-conflict", path, "both domain lists", "only one");
    if (typeof name !== "string") continue;
    const at = [...path, "name"];
    if (!/^[\w-]{1,128}$/.test(name))
      findings.error("tool-name-invalid", at, show(name), '1 to 64 letters, digits, "_" and "-"');
    else if (name.length > 64)
      findings.warning("tool-name-long", at, `a name of ${name.length} characters`, "at most 64");
    if (names.has(name))
      findings.warning(
        "tool-name-repeated",
        at,
        `the name ${show(name)} again`,
        "each tool to have its own",
      );
    names.add(name);
  }

  if (tools.length > 0 && tools.every(({ value }) => value.defer_loading === true)) {
    findings.error(
      "tools-all-deferred",
      ["tools"],
      "only deferred tools",
      "at least one that is loaded",
    );
  }
  const choice = fieldsOf(body.tool_choice);
  const hasUnlistedTools =
    continuesThread ||
    tools.some(({ value }) => !value.name) ||
    ofType(blocks, "tool_addition").length > 0;
  if (choice.type === "tool" && !names.has(choice.name) && !hasUnlistedTools) {
    findings.warning(
      "tool-choice-undeclared",
      ["tool_choice", "name"],
      show(choice.name),
      "the name of a declared tool",
    );
  }
}
