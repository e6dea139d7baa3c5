import { createInterface } from "node:readline";

export const MODEL = "claude-sonnet-4-6";

/** Makes one call for each line of input, and prints its message or its error. */
export async function loop(call: (stream: boolean) => Promise<unknown>): Promise<void> {
  for await (const line of createInterface(process.stdin)) {
    const printed = await call(line === "stream")
      .then((message) => JSON.stringify({ ...(Object(message) as object) }))
      .catch((error: unknown) =>
        JSON.stringify({ error: error instanceof Error ? String(error) : JSON.stringify(error) }),
      );
    console.log(printed);
  }
}
