import { expect, test } from "vitest";
import { replyCases } from "./rules/reply-cases.js";

/** After a change of wording, `vitest -u` rewrites the file. Read the difference before you keep it. */
test("the failing case of each reply rule is reported in these words, at this place", async () => {
  const lines = [];
  for (const [id, [failing, passing]] of Object.entries(replyCases)) {
    expect((await passing()).diagnostics).toEqual([]);
    lines.push(id);
    for (const { rule, severity, message, ...place } of (await failing()).diagnostics)
      lines.push(`  ${severity} ${rule} ${JSON.stringify(place)}`, `    ${message}`);
  }
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("rules/reply-diagnostics.txt");
});
