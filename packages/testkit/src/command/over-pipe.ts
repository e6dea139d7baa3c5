/** Gives each stream to a new process on its standard input. */
import { chunkingVariations } from "../bytes/chunking.js";
import { faults } from "../faults/faults.js";
import type { Target } from "../fuzz/attempt.js";
import { FLOODED, LONGEST_WAIT, Output, crashOf, parsePrinted, unstartable } from "./command.js";
import { start } from "./subprocess.js";

const UNDELIVERABLE = [
  ...chunkingVariations,
  ...faults.filter(({ transport }) => transport === "reset"),
].map(({ name }) => name);

export function overPipe(command: string[], env: NodeJS.ProcessEnv): Target {
  return {
    leftOut: [
      { names: UNDELIVERABLE, reason: "a pipe delivers no chunk boundaries and no resets" },
    ],
    async attempt({ body, transport }, timeout) {
      const child = start(command, env);
      const output = new Output(child.stdout, () => output.isFlooded && child.kill());
      child.stdin.write(body);
      if (transport !== "linger") child.stdin.end();

      let isHung = false;
      const giveUp = (): void => {
        isHung = true;
        child.kill();
      };
      const timer = setTimeout(giveUp, Math.min(timeout, LONGEST_WAIT));
      const ending = await child.ended
        .catch((cause: unknown) => Promise.reject(unstartable(command, cause)))
        .finally(() => clearTimeout(timer));
      if (output.isFlooded) return FLOODED;
      if (isHung) return { kind: "hung" };
      const text = output.text();
      if (ending.code !== 0) return crashOf(ending, text);
      return { kind: "returned", ...(parsePrinted(text) ?? { value: text }) };
    },
  };
}
