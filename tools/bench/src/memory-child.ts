/** What stays alive: with a folded message, with open streams, and through endless noise. */
import { setImmediate } from "node:timers/promises";
import { fold, foldMessage, follow } from "@deltafold/core";
import { liveBytes } from "./measure.js";
import { PING, frame, inChunksOf, messageStart, streamOf, textReply } from "./wire.js";
import { CHUNK, workloads } from "./workloads.js";

/** The bytes that the results of some work keep alive. */
async function kept(copies: number, work: () => unknown): Promise<number> {
  for (let warming = 0; warming < 5; warming++) await work();
  const before = liveBytes();
  const results = [];
  for (let copy = 0; copy < copies; copy++) results.push(await work());
  return (liveBytes() - before) / results.length;
}

const rows: string[][] = [];

for (const [name, make] of Object.entries(workloads).filter(([each]) => !each.includes("corpus"))) {
  const { chunks } = make(1)[0]!;
  const copies = chunks.length > 1 ? 10 : 5000;
  // Chunks are copied, so that a message which held on to one would show it.
  const folded = await kept(copies, () =>
    foldMessage(streamOf(chunks.map((chunk) => chunk.slice()))),
  );
  const json = JSON.stringify(await foldMessage(chunks));
  rows.push([
    `A message, against the same parsed from JSON: ${name}`,
    `${(folded / (await kept(copies, () => JSON.parse(json)))).toFixed(2)} times`,
  ]);
}

const { frames, content } = textReply(250);
const unfinished = new TextEncoder().encode(
  frames.slice(0, -3).join("") + frames.at(-4)!.slice(0, 50),
);
const contentBytes = 2 * JSON.stringify(content).length;
const readers = {
  fold: (body: ReadableStream<Uint8Array>, signal: AbortSignal): unknown => fold(body, { signal }),
  async follow(body: ReadableStream<Uint8Array>, signal: AbortSignal): Promise<void> {
    try {
      for await (const { message } of follow(body, { signal })) message?.content.at(0);
    } catch {
      // It is aborted once it has been measured.
    }
  },
};
for (const [name, read] of Object.entries(readers)) {
  const controllers: AbortController[] = [];
  const each = await kept(10_000, async () => {
    const controller = new AbortController();
    controllers.push(controller);
    void read(
      new ReadableStream({ start: (source) => source.enqueue(unfinished.slice()) }),
      controller.signal,
    );
    await setImmediate();
  });
  rows.push([
    `Each of 10,000 open streams in ${name}, beyond its content`,
    `${((each - contentBytes) / 1000).toFixed(1)} KB`,
  ]);
  for (const controller of controllers) controller.abort();
}

for (const [name, noise] of Object.entries({
  pings: PING,
  "unknown events": frame({ type: "news", text: "a" }),
})) {
  const thousand = inChunksOf(CHUNK, noise.repeat(1000));
  const marks: number[] = [];
  await fold(
    (function* () {
      yield messageStart();
      for (let count = 0; count <= 1100; count++) {
        if (count === 100 || count === 1100) marks.push(liveBytes());
        yield* thousand;
      }
    })(),
  );
  rows.push([`A million ${name}`, `${((marks[1]! - marks[0]!) / 1000).toFixed(0)} KB`]);
}

console.log(JSON.stringify(rows));
