import { inChunksOf, textReply, type Block } from "./wire.js";

export interface Sample {
  chunks: Uint8Array[];
  /** What a right fold gives. */
  content: Block[];
}

const CHUNK = 16_384;

export const workloads: Record<string, () => Sample[]> = {
  "20,000 text deltas in 16 KB chunks": () => {
    const { frames, content } = textReply(20_000);
    return [{ chunks: inChunksOf(CHUNK, frames.join("")), content }];
  },
};
