import { rules, type Rule } from "#core/rules";

const INTRODUCTION = `<!-- Generated from the rule catalogue by \`pnpm generate\`. Do not edit. -->

# Rules

Every diagnostic carries one of these ids. Match on the id, since messages may be reworded.
\`deltafold explain RULE\` prints an entry.

An **error** means that the content is in doubt, or that the API would refuse it. A **warning**
marks a harmless deviation. Strict mode makes warnings errors, except those whose id begins with
\`unknown-\`: the API adds variants unannounced.

Each source has a basis, which says what kind it is: the API's documentation (\`documented\`), the SSE standard
(\`standard\`), recorded traffic and bug reports (\`observed\`), or deltafold's own judgement
(\`design\`).`;

const entryOf = ({
  id,
  severity,
  basis,
  explanation,
  action,
  source,
}: Rule): string => `### \`${id}\`

${explanation}

- **Severity:** ${severity}
- **What to do:** ${action}
- **Source** (${basis}): ${source.replaceAll(/https:\S+/g, "<$&>")}`;

export function writeRuleReference(): string {
  const sections = [...new Set(rules.map((rule) => rule.group))].flatMap((title) => [
    `## ${title}`,
    ...rules.filter((rule) => rule.group === title).map(entryOf),
  ]);
  return [INTRODUCTION, ...sections].join("\n\n");
}
