import { readFileSync, readdirSync } from "node:fs";

const folder = new URL("../../conformance/cases/", import.meta.url);

export const cases = readdirSync(folder)
  .filter((file) => file.endsWith(".sse"))
  .map((file) => ({
    name: file.replace(".sse", ""),
    bytes: new Uint8Array(readFileSync(new URL(file, folder))),
    expected: JSON.parse(
      readFileSync(new URL(file.replace(".sse", ".expect.json"), folder), "utf8"),
    ),
  }));
