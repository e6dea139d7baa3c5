import { variations, type Finding } from "#testkit";
import type { FuzzedClient } from "./clients.js";

const OUTCOME: Record<Finding["kind"], string> = {
  "wrong-result": "Wrong result",
  accepted: "Returns as if whole",
  threw: "Throws",
  hung: "Hangs",
};

const LONGEST_LINE = 200;

/** What a peer said stays text: no line of it can close the fence. */
function fenced(language: string, lines: string[]): string {
  return [`\`\`\`${language}`, ...lines.map((line) => line.replace(/^\s*```/, "")), "```"].join(
    "\n",
  );
}

const shortened = (line: string): string =>
  line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;

/** The variations of a finding in words, but for a block that only carries the others. */
function streamOf({ cause }: Finding): string {
  const telling = cause.length > 1 ? cause.filter((name) => !name.startsWith("block:")) : cause;
  return telling
    .map((name) => variations.find((variation) => variation.name === name)!.description)
    .join(". ");
}

function clientSection({ title, client, command, compare, findings }: FuzzedClient): string[] {
  const flags = compare ? ` --compare ${compare.join()}` : "";
  return [
    `### ${title}: \`${client.name}\` ${client.version()}`,
    `The client is [\`${command[1]}\`](../${command[1]}).`,
    ...findings.flatMap((finding) => [
      `#### ${streamOf(finding)}`,
      `${OUTCOME[finding.kind]}. The stream is **${finding.evidence}**.`,
      fenced("text", finding.difference.split("\n").map(shortened)),
      fenced("sh", [
        `deltafold fuzz --http${flags} --replay ${finding.replay} -- ${command.join(" ")}`,
      ]),
    ]),
  ];
}

export function pageOf(clients: FuzzedClient[]): string {
  const count = (findings: Finding[], evidence: string): number =>
    findings.filter((finding) => finding.evidence === evidence).length;
  const blocks = [
    "# What deltafold finds in real programs",
    "`pnpm findings` writes this page. It needs what [the client matrix](architecture.md#the-client-matrix) needs.",
    "## Clients",
    [
      "These are the findings of [`deltafold fuzz --http`](testing.md#a-real-client-over-http) with default settings,",
      "from the strongest [evidence](testing.md#evidence). Each is confirmed: its bytes were also played to a second program",
      "on the same library, which got them wrong too. To run a line, first run `tools/peers/install.sh`. The report shows the stream.",
    ].join("\n"),
    [
      "| Client | Version | Recorded | Documented | Merely legal |",
      "| --- | --- | --- | --- | --- |",
      ...clients.map(
        ({ client, findings }) =>
          `| \`${client.name}\` | ${client.version()} | ${["recorded", "documented", "legal"].map((each) => count(findings, each)).join(" | ")} |`,
      ),
    ].join("\n"),
    ...clients.flatMap(clientSection),
  ];
  return `${blocks.join("\n\n")}\n`;
}
