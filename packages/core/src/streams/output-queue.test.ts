import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { end, says, sse, start } from "../../../../test/support/streams.js";
import { follow } from "../index.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

test("an update that has been delivered is let go while others of its chunk wait", async () => {
  const texts = Array.from({ length: 100 }, (_, index) => says(index, "a")).flat();
  const updates = follow(sse(start(), texts, end()));
  const delivered = [];
  while (delivered.length < 200) delivered.push(new WeakRef((await updates.next()).value.message));
  await sleep(0);
  collectGarbage();
  expect(delivered.filter((message) => message.deref()).length).toBeLessThan(3);
  await updates.return();
});
