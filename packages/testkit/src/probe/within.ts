import { setTimeout as sleep } from "node:timers/promises";

/** Says whether something came true in time. */
export async function within(
  milliseconds: number,
  isTrue: () => boolean,
  meanwhile?: () => void,
): Promise<boolean> {
  const end = performance.now() + milliseconds;
  while (!isTrue()) {
    if (performance.now() >= end) return false;
    meanwhile?.();
    await sleep(25);
  }
  return true;
}
