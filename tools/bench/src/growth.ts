/** How time and memory grow when an input is ten times as large. */
import { inChild, median, printTable } from "./measure.js";
import {
  blockDelta,
  blockStart,
  blockStop,
  inChunksOf,
  messageEnd,
  messageStart,
  phrase,
  prose,
} from "./wire.js";
import { CHUNK, workloads } from "./workloads.js";

const TEXT = { type: "text", text: "" };
const citation = (): object => ({
  type: "char_location",
  cited_text: phrase(),
  document_index: 0,
  start_char_index: 0,
  end_char_index: 9,
});
const reply = (frames: string[], chunk = CHUNK): Uint8Array[][] => [
  inChunksOf(chunk, [messageStart(), ...frames, ...messageEnd("end_turn")].join("")),
];
const times = (count: number, make: (n: number) => string): string[] =>
  Array.from({ length: count }, (_, n) => make(n));

/** Each gives the chunks of some bodies. */
export const GROWING: Record<string, (scale: number) => Uint8Array[][]> = {
  ...Object.fromEntries(
    Object.entries(workloads)
      .filter(([name]) => !name.includes("corpus"))
      .map(([name, make]) => [name, (scale: number) => make(scale).map(({ chunks }) => chunks)]),
  ),
  "One line of 500 KB in 16-byte chunks": (scale) =>
    reply(
      [
        blockStart(0, TEXT),
        blockDelta(0, { type: "text_delta", text: prose(440_000 * scale) }),
        blockStop(0),
      ],
      16,
    ),
  "10,000 blocks": (scale) =>
    reply(
      times(
        10_000 * scale,
        (n) =>
          blockStart(n, TEXT) +
          blockDelta(n, { type: "text_delta", text: phrase() }) +
          blockStop(n),
      ),
    ),
  "10,000 citations": (scale) =>
    reply([
      blockStart(0, TEXT),
      ...times(10_000 * scale, () =>
        blockDelta(0, { type: "citations_delta", citation: citation() }),
      ),
      blockStop(0),
    ]),
};

export function growth(): void {
  const rows = Object.keys(GROWING).map((name) => {
    const rounds = [0, 1, 2].map(() =>
      ["1", "10"].map((scale) =>
        inChild<{ cpu: number; memory: number }>("growth-child.js", [name, scale], ["--expose-gc"]),
      ),
    );
    return [
      name,
      ...(["cpu", "memory"] as const).map((key) =>
        median(rounds.map(([small, large]) => large![key] / small![key])).toFixed(1),
      ),
    ];
  });
  printTable(["At ten times the size", "Time", "Memory"], rows);
}
