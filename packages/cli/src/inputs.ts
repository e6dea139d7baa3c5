import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { openCapture, type Capture, type CaptureOptions } from "#capture";
import type { Io } from "./io.js";

export function open(path: string, io: Io, options?: CaptureOptions): Promise<Capture> {
  return openCapture(path === "-" ? io.stdin : createReadStream(path), options);
}

/** Why a file could not be read. Any other error is a bug, and is thrown on. */
export function whyUnreadable(error: unknown): string {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  if (reason === undefined) throw error;
  return reason;
}
