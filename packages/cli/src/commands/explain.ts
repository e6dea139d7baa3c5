import { rules, type Rule } from "#core/rules";
import { EXIT, UsageError, type ExitCode, type Io } from "../io.js";

/** The rule that a user means, however they have cased it. */
export function ruleNamed(typed: string): Rule {
  const id = typed.trim().toLowerCase().replaceAll("_", "-");
  const rule = rules.find((each) => each.id === id);
  if (rule) return rule;
  const shared = (other: Rule): number =>
    id.split("-").filter((word) => other.id.split("-").includes(word)).length;
  const [nearest] = rules.filter(shared).toSorted((a, b) => shared(b) - shared(a));
  const hint = nearest ? `Did you mean ${nearest.id}?` : "To list them, run: deltafold explain";
  throw new UsageError(`there is no rule "${typed}". ${hint}`);
}

const describe = ({ id, severity, basis, explanation, action, source }: Rule): string =>
  `${id} (${severity}; basis: ${basis})\n\n${explanation}\n\nWhat to do: ${action}\n\nSource: ${source}\n`;

export function explain(id: string | undefined, { stdout }: Io): ExitCode {
  if (id === undefined) {
    for (const rule of rules) stdout.write(`${rule.severity.padEnd(8)}${rule.id}\n`);
  } else {
    stdout.write(describe(ruleNamed(id)));
  }
  return EXIT.ok;
}
