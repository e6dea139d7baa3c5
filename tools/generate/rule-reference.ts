import { rules } from "#core/rules";

const INTRODUCTION = `<!-- Generated from the rule catalogue by \`pnpm generate\`. Do not edit. -->

# Rules

Every diagnostic carries one of these ids. Match on the id, since messages may be reworded.
\`deltafold explain RULE\` prints an entry.

An **error** means that the content is in doubt, or that the API would refuse it. A **warning**
marks a harmless deviation. Strict mode makes warnings errors, except those whose id begins with
\`unknown-\`: the API adds variants unannounced.

The basis says where a rule comes from: the API's documentation (\`documented\`), the SSE standard
(\`standard\`), recorded traffic and bug reports (\`observed\`), or deltafold's own judgement
(\`design\`).`;

export function writeRuleReference(): string {
  const sections = [...new Set(rules.map((rule) => rule.group))].map((title) => {
    const rows = rules
      .filter((rule) => rule.group === title)
      .map(
        ({ id, severity, basis, explanation }) =>
          `| \`${id}\` | ${severity} | ${basis} | ${explanation} |`,
      );
    return [`## ${title}\n`, "| Rule | Severity | Basis | Meaning |", "|-|-|-|-|", ...rows].join(
      "\n",
    );
  });
  return [INTRODUCTION, ...sections].join("\n\n");
}
