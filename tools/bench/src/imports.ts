/** How long a fresh process takes to import core, and the official SDK's stream classes. */
import { inChild, median, printTable } from "./measure.js";

const SDK = ["@anthropic-ai/sdk/core/streaming", "@anthropic-ai/sdk/lib/MessageStream"];

export function imports(): void {
  const rounds = Array.from({ length: 21 }, () =>
    [["@deltafold/core"], SDK].map((modules) => inChild<number>("import-child.js", modules)),
  );
  const [core, sdk] = [0, 1].map(
    (n) => `${median(rounds.map((round) => round[n]!)).toFixed(1)} ms`,
  );
  const share = median(rounds.map(([ours, theirs]) => ours! / theirs!));
  printTable(
    ["Importing core", "The SDK's stream classes", "Share"],
    [[core!, sdk!, share.toFixed(2)]],
  );
}
