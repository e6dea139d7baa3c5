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
import { writeApiReference } from "./api-reference.js";
import { writeCallTypes, writeStableBlocks } from "./blocks.js";
import { writeClientsPage } from "./clients-page.js";
import { writeCases } from "./clients.js";
import { sharedShapes, writeGuards } from "./guards.js";
import { namedShapes } from "./named-shapes.js";
import { writeKeyTrees } from "./key-trees.js";
import { writeRuleReference } from "./rule-reference.js";
import { writeTypes } from "./types.js";
import { writeVersions } from "./version.js";

type Shapes = Map<string, Shape>;

const shapesOf = (...roots: Parameters<typeof shapeOf>[0][]): Shapes =>
  namedShapes(roots.map(shapeOf));

const blocks = shapeOf(ContentBlock);
if (blocks.kind !== "tagged") throw new TypeError("ContentBlock must be a tagged union.");

const replyTypes = shapesOf(StreamEvent, Message, ErrorBody);
const requestTypes = shapesOf(MessagesRequest, CloudRequest);

/** The guards that core asks for by name. */
function guardsFor(shapes: Shapes, ...names: string[]): Shapes {
  return sharedShapes(names.map((name) => shapes.get(name)!));
}

const replyGuards = guardsFor(
  replyTypes,
  "StreamEvent",
  "Message",
  "ContentBlock",
  "IncompleteBlock",
  "Delta",
  "Tool",
);
const requestGuards = guardsFor(
  requestTypes,
  "MessagesRequest",
  "CloudRequest",
  "MessageParam",
  "ContentBlockParam",
);

const source = (...parts: string[]): string =>
  ["// Generated from the schemas by `pnpm generate`. Do not edit.", ...parts].join("\n\n");

const without = (shapes: Shapes, others: Shapes): Shapes =>
  new Map([...shapes].filter(([name]) => !others.has(name)));

/** The code, after an import of those of the shapes that it names. */
function importing(keyword: string, shapes: Shapes, from: string, code: string): string {
  const used = [...shapes.keys()].filter((name) => new RegExp(`[:(|=,] ?${name}\\b`).test(code));
  return `${keyword} { ${used.join(", ")} } from "${from}";\n\n${code}`;
}

const COMBINATORS = 'import * as is from "../decode/guard.js";';

const files: Record<string, string> = {
  "packages/core/src/generated/types.ts": source(writeTypes(replyTypes)),
  "packages/core/src/generated/guards.ts": source(COMBINATORS, writeGuards(replyGuards)),
  "packages/core/src/generated/stable.ts": source(writeStableBlocks(blocks.variants)),
  "packages/core/src/generated/calls.ts": source(writeCallTypes(blocks.variants)),
  "packages/core/src/generated/request-types.ts": source(
    importing(
      "import type",
      replyTypes,
      "./types.js",
      writeTypes(without(requestTypes, replyTypes)),
    ),
  ),
  "packages/core/src/generated/request-guards.ts": source(
    COMBINATORS,
    importing(
      "import",
      replyGuards,
      "./guards.js",
      writeGuards(without(requestGuards, replyGuards), new Map([...replyGuards, ...requestGuards])),
    ),
  ),
  "packages/capture/src/generated/key-trees.ts": source(writeKeyTrees(shapesOf(Message))),
  "packages/core/src/generated/clients.ts": writeCases(),
  "docs/clients.md": writeClientsPage(),
  "docs/rules.md": writeRuleReference(),
  ...writeApiReference(),
  ...writeVersions(),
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
