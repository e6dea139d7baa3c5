/** `deltafold check` on large and on live input: its speed, its peak memory and its delay. */
import { strictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BIN, SMALL_HEAP, inScratchFolder, runCommand } from "./command.js";
import { median, printTable } from "./measure.js";
import { REPLIES, cassette, corpusCassette, har, loggedCall } from "./recordings.js";

const GIGABYTE = 1e9;
const ROUNDS = 3;

interface Sample {
  name: string;
  content: () => string;
  /** How many times the file holds the content. Default: once. */
  fill?: number;
  exchanges?: number;
  errors?: number;
}

const grouped = (count: number): string => count.toLocaleString("en-US");

/** Checks each sample, in interleaved rounds, and gives its medians. */
function measured(
  samples: Sample[],
  rounds: number,
  nodeFlags?: string[],
): { name: string; exchanges: string; megabytes: number; seconds: number; peak: number }[] {
  const runs = samples.map(() => ({
    exchanges: "",
    megabytes: 0,
    all: [] as ReturnType<typeof runCommand>[],
  }));
  inScratchFolder((folder) => {
    const path = join(folder, "capture");
    for (let round = 0; round < rounds; round++) {
      for (const [index, { content, fill = 1, exchanges, errors }] of samples.entries()) {
        const bytes = Buffer.from(content());
        writeFileSync(path, "");
        for (let copy = 0; copy < fill; copy++) appendFileSync(path, bytes);
        const run = runCommand(["check", path], nodeFlags);
        rmSync(path);

        const [, found, faults] = /^([\d,]+) exchanges in 1 file: ([\d,]+) error/m.exec(
          run.stdout,
        )!;
        if (exchanges !== undefined) strictEqual(found, grouped(exchanges * fill));
        if (exchanges !== undefined) strictEqual(faults, grouped(errors ?? 0));
        Object.assign(runs[index]!, { exchanges: found, megabytes: (fill * bytes.length) / 1e6 });
        runs[index]!.all.push(run);
      }
    }
  });
  return runs.map(({ all, ...sizes }, index) => ({
    name: samples[index]!.name,
    ...sizes,
    seconds: median(all.map(({ cpuSeconds }) => cpuSeconds)),
    peak: median(all.map(({ peak }) => peak)),
  }));
}

function printSpeeds(title: string, samples: Sample[], rounds: number): void {
  printTable(
    [title, "Exchanges", "MB/s", "Peak MB"],
    measured(samples, rounds).map(({ name, exchanges, megabytes, seconds, peak }) => [
      name,
      exchanges,
      (megabytes / seconds).toFixed(1),
      peak.toFixed(0),
    ]),
  );
}

function streamed(): void {
  const frames = REPLIES.flatMap((reply) => reply.frames);
  const gigabyteOf = (name: string, text: string, exchanges: number): Sample => ({
    name,
    content: () => text,
    fill: Math.ceil(GIGABYTE / Buffer.byteLength(text)),
    exchanges,
  });
  const lines = frames.map((frame) => `${JSON.stringify(JSON.parse(frame.split("data: ")[1]!))}\n`);
  const samples = [
    gigabyteOf("SSE", frames.join(""), REPLIES.length),
    gigabyteOf("JSON lines", lines.join(""), REPLIES.length),
    gigabyteOf("JSON lines of 200 KB", loggedCall(200_000), 1),
  ];
  printSpeeds("1 GB of", samples, 1);
}

function cassettes(): void {
  const corpus = process.env.DELTAFOLD_CORPUS;
  const samples: Sample[] = [
    { name: "25 MB, generated", content: () => cassette(2400), exchanges: 2400 },
    ...(corpus ? [{ name: "25 MB, recorded", content: () => corpusCassette(corpus, 25e6) }] : []),
  ];
  printSpeeds("YAML cassette", samples, ROUNDS);
}

function findings(): void {
  const exchanges = 9000;
  const samples = [0, 1, 3000].map((errors) => ({
    name: grouped(errors),
    content: () => har(exchanges, errors),
    exchanges,
    errors,
  }));
  const results = measured(samples, ROUNDS, SMALL_HEAP);
  const { megabytes, seconds: clean } = results[0]!;
  printTable(
    [`Findings in a HAR of ${megabytes.toFixed(0)} MB`, "Seconds", "Against none", "Peak MB"],
    results.map(({ name, seconds, peak }) => [
      name,
      seconds.toFixed(1),
      (seconds / clean).toFixed(2),
      peak.toFixed(0),
    ]),
  );
}

async function live(): Promise<void> {
  const child = spawn(process.execPath, [BIN, "check", "-"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function millisecondsUntil(line: RegExp, act: () => unknown): Promise<number> {
    const began = performance.now();
    act();
    for (let next = await lines.next(); !line.test(next.value as string); next = await lines.next())
      strictEqual(next.done, false);
    return performance.now() - began;
  }

  const delays: number[] = [];
  for (const { frames } of REPLIES.slice(0, 21))
    delays.push(await millisecondsUntil(/✓/, () => child.stdin.write(frames.join(""))));
  const { frames } = REPLIES[1]!;
  await millisecondsUntil(/✓/, () =>
    child.stdin.write([...frames, ...frames.slice(0, 9)].join("")),
  );
  const summary = /^23 exchanges in 1 file: 0 errors, 0 warnings\. Interrupted/;
  const stopping = await millisecondsUntil(summary, () => child.kill("SIGINT"));
  strictEqual((await closed)[0], 130);
  printTable(
    ["On a pipe that stays open", "Milliseconds"],
    [
      ["From the end of a reply to its line", median(delays).toFixed(0)],
      ["From Ctrl-C to the summary", stopping.toFixed(0)],
    ],
  );
}

export async function largeFiles(): Promise<void> {
  cassettes();
  findings();
  await live();
  streamed();
}
