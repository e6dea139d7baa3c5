/** Writes every generated file. With `--check`, fails if one is stale and writes nothing. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { format } from "oxfmt";
import {
  CloudRequest,
  ContentBlock,
  ErrorBody,
  Message,
  MessagesRequest,
  StreamEvent,
  shapeOf,
  type Shape,
} from "#schemas";
import { writeGuards } from "./guards.js";
import { namedShapes } from "./named-shapes.js";
import { writeOutlines } from "./outline.js";
import { writeRuleReference } from "./rule-reference.js";
import { writeStableBlocks } from "./stable.js";
import { writeTypeTable, writeTypes } from "./types.js";

type Shapes = Map<string, Shape>;

const shapesOf = (...roots: Parameters<typeof shapeOf>[0][]): Shapes =>
  namedShapes(roots.map(shapeOf));

const events = shapesOf(StreamEvent);
const replies = shapesOf(StreamEvent, Message, ErrorBody);
const requests = shapesOf(MessagesRequest, CloudRequest);
const all: Shapes = new Map([...replies, ...requests]);

const source = (...parts: string[]): string =>
  ["// Generated from the schemas by `pnpm generate`. Do not edit.", ...parts].join("\n\n");

/** Code for the requests' own shapes, which imports those that they share with events. */
function forRequests(write: (shapes: Shapes) => string, importing: string, from: string): string[] {
  const code = write(new Map([...requests].filter(([name]) => !events.has(name))));
  const shared = [...events.keys()].filter((name) => new RegExp(`\\b${name}\\b`).test(code));
  return [`${importing} { ${shared.join(", ")} } from "${from}";`, code];
}

const COMBINATORS = 'import * as is from "../decode/guard.js";';

const files: Record<string, string> = {
  "packages/schemas/src/generated/types.ts": source(writeTypes(all), writeTypeTable(all)),
  "packages/core/src/generated/types.ts": source(writeTypes(replies)),
  "packages/core/src/generated/guards.ts": source(COMBINATORS, writeGuards(events)),
  "packages/core/src/generated/stable.ts": source(writeStableBlocks(shapeOf(ContentBlock))),
  "packages/core/src/generated/request-types.ts": source(
    ...forRequests(writeTypes, "import type", "./types.js"),
  ),
  "packages/core/src/generated/request-guards.ts": source(
    COMBINATORS,
    ...forRequests(writeGuards, "import", "./guards.js"),
  ),
  "packages/capture/src/generated/outlines.ts": source(writeOutlines(shapesOf(Message))),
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
