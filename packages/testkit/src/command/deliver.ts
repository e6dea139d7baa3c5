/** Writes a trial to a socket, so that the client meets its chunks and its ending as they are meant. */
import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { chunksOf } from "../bytes/chunking.js";
import type { Trial } from "../fuzz/trial.js";

/**
 * A reader that is behind gets several chunks as one, so a boundary is sure only after a pause.
 * Milliseconds: the longest pause, and about how much all the pauses of a stream may take.
 */
export interface Pace {
  longest: number;
  total: number;
}

/** A reset discards what the client has not yet read. */
const BEFORE_A_RESET = 40;

export async function deliver(trial: Trial, response: ServerResponse, pace?: Pace): Promise<void> {
  const chunks = chunksOf(trial);
  // A client that has its answer may hang up at any point.
  const { socket } = response;
  if (!socket || socket.destroyed) return;
  response.writeHead(200, { "content-type": "text/event-stream; charset=utf-8" }).flushHeaders();

  // A timer takes a millisecond at least, so with many chunks only every so many get a pause.
  const share = pace ? Math.min(pace.longest, pace.total / chunks.length) : 0;
  const stride = Math.ceil(1 / share);
  for (const [position, chunk] of chunks.entries()) {
    if (pace && position % stride === 0) await sleep(position === 0 ? pace.longest : share);
    else if (pace) await nextTurn();
    if (socket.destroyed) return;
    response.write(chunk);
  }
  if (trial.transport === undefined) response.end();
  if (trial.transport !== "reset") return;
  await sleep(BEFORE_A_RESET + (pace?.longest ?? 0));
  if (!socket.destroyed) socket.resetAndDestroy();
}
