import { readFileSync, readdirSync } from "node:fs";
import { inChunksOf, prose, textReply, toolReply, type Reply } from "./wire.js";

export interface Sample {
  chunks: Uint8Array[];
  /** What a right fold gives. */
  content: object[];
}

export const CHUNK = 16_384;

const chunked = ({ frames, content }: Reply): Sample => ({
  chunks: inChunksOf(CHUNK, frames.join("")),
  content,
});

function recorded(folder: string): Sample[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".sse"))
    .map((name) => ({
      chunks: inChunksOf(CHUNK, new Uint8Array(readFileSync(`${folder}/${name}`))),
      content: (
        JSON.parse(readFileSync(`${folder}/${name.replace(/sse$/, "sdk.json")}`, "utf8")) as Sample
      ).content,
    }));
}

const corpus = process.env.DELTAFOLD_CORPUS;

/** Each takes a factor by which to grow. */
export const workloads: Record<string, (scale: number) => Sample[]> = {
  "20,000 text deltas in 16 KB chunks": (scale) => [chunked(textReply(20_000 * scale))],
  "The same, one event a chunk": (scale) => {
    const { frames, content } = textReply(20_000 * scale);
    return [{ chunks: frames.map((frame) => new TextEncoder().encode(frame)), content }];
  },
  "500 streams of 20 events": (scale) =>
    Array.from({ length: 500 * scale }, () => chunked(textReply(14))),
  "1 MB of tool input in 20-byte fragments": (scale) => [
    chunked(toolReply({ path: "notes.md", content: prose(880_000 * scale) })),
  ],
  ...(corpus && { "The recorded corpus": () => recorded(`${corpus}/streams`) }),
};
