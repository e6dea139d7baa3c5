/** Writes every generated file. With `--check`, fails if one is stale and writes nothing. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { format } from "oxfmt";
import { ErrorBody, Message, StreamEvent, shapeOf } from "#schemas";
import { writeGuards } from "./guards.js";
import { namedShapes } from "./named-shapes.js";
import { writeRuleReference } from "./rule-reference.js";
import { writeTypeTable, writeTypes } from "./types.js";

const replyShapes = namedShapes([StreamEvent, Message, ErrorBody].map(shapeOf));

const source = (...parts: string[]): string =>
  ["// Generated from the schemas by `pnpm generate`. Do not edit.", ...parts].join("\n\n");

const files: Record<string, string> = {
  "packages/schemas/src/generated/types.ts": source(
    writeTypes(replyShapes),
    writeTypeTable(replyShapes),
  ),
  "packages/core/src/generated/types.ts": source(writeTypes(replyShapes)),
  "packages/core/src/generated/guards.ts": source(
    'import * as is from "../wire/guard.js";',
    writeGuards(namedShapes([shapeOf(StreamEvent)])),
  ),
  "docs/rules.md": writeRuleReference(),
};

for (const [path, text] of Object.entries(files)) {
  const { code } = await format(path, text, { printWidth: 100 });
  if (existsSync(path) && readFileSync(path, "utf8") === code) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is stale. Run: pnpm generate`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
}
