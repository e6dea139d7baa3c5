/** What is made from the client matrix: the table by which checkers judge, and its docs page. */
import { readFileSync } from "node:fs";
import type { Verdict } from "../peers/reading.js";

interface Row {
  name: string;
  case?: string;
  verdicts: Record<string, Verdict>;
}

export const matrix = JSON.parse(readFileSync("conformance/clients/matrix.json", "utf8")) as {
  versions: Record<string, string>;
  rows: Row[];
};

const HARMS = { threw: "throws", wrong: "silently-wrong", "asked-again": "asks-again" };

/** A client is blamed for a case only if it misreads every reply of that case. */
function harmIn(rows: Row[], client: string): string | undefined {
  const harms = new Set<string>();
  for (const row of rows) {
    const verdict = row.verdicts[client];
    if (!verdict)
      throw new Error(`${client} has not been played "${row.name}". Run: pnpm matrix --changed`);
    if (verdict === "right") return undefined;
    harms.add(HARMS[verdict]);
  }
  return harms.size > 1 ? "fails" : [...harms][0];
}

export function writeCases(): string {
  const clients = Object.keys(matrix.versions);
  const cases = [...new Set(matrix.rows.flatMap((row) => row.case ?? []))].map((name) => {
    const rows = matrix.rows.filter((row) => row.case === name);
    return [name, Object.fromEntries(clients.map((client) => [client, harmIn(rows, client)]))];
  });
  return `// Generated from the client matrix by \`pnpm generate\`. Do not edit.

/** A real client whose handling of faulty replies has been measured. */
export type ClientName = ${clients.map((client) => JSON.stringify(client)).join(" | ")};

/** \`fails\` is for a client that misreads every reply of a case, and not all in the same way. */
export type Harm = "throws" | "silently-wrong" | "asks-again" | "fails";

/** Every case that has been measured, with the clients that it breaks. */
export const CASES: ReadonlyMap<string, Partial<Record<ClientName, Harm>>> = /* @__PURE__ */ new Map(${JSON.stringify(cases)} as [string, Partial<Record<ClientName, Harm>>][]);`;
}
