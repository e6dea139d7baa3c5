import { isNode, parseAllDocuments, type Document as YamlDocument } from "yaml";
import { Refusal } from "../found.js";
import { at, type Path } from "../json.js";
import { YAML_ALIASES } from "../limits.js";
import type { Span } from "../text/json-spans.js";
import { LineIndex } from "../text/line-index.js";
import type { Document } from "./document.js";

/** Ruby writes `!binary` for the standard `!!binary`. */
const RUBY_BINARY = {
  tag: "!binary",
  resolve: (base64: string): Buffer => Buffer.from(base64, "base64"),
};

const OPTIONS = {
  intAsBigInt: true,
  uniqueKeys: false,
  prettyErrors: false,
  merge: true,
  logLevel: "error",
} as const;

/** The library recurses, and has no limit on depth but the stack. */
const tooDeep = (): Refusal =>
  new Refusal("limit-depth", "Found YAML nested deeper than the limit of the call stack.");

function parse(text: string): YamlDocument[] {
  try {
    return parseAllDocuments(text, { ...OPTIONS, customTags: [RUBY_BINARY] });
  } catch (error) {
    throw error instanceof RangeError ? tooDeep() : error;
  }
}

export function yamlDocuments(source: string): Document[] {
  // The library does not take a lone CR for a line end.
  const text = source.replace(/\r(?!\n)/g, "\n");
  const lines = new LineIndex(text);
  return parse(text).map((document) => {
    const [error] = document.errors;
    if (error?.code === "RESOURCE_EXHAUSTION") throw tooDeep();
    if (error) {
      // The library's own message may quote the file.
      const problem = error.code.toLowerCase().replaceAll("_", " ");
      throw new Refusal(
        "capture-unreadable",
        `Found YAML that does not parse (${problem}); expected it as the recorder wrote it.`,
        lines.lineAt(error.pos[0]) + 1,
      );
    }
    const value = valueOf(document);
    return {
      value,
      text,
      spanAt: (path) => spanIn(document, path),
      jsonAt: (path) => toJson(at(value, ...path)),
      lineAt: (offset) => 1 + lines.lineAt(offset),
    };
  });
}

function valueOf(document: YamlDocument): unknown {
  try {
    return document.toJS({ maxAliasCount: YAML_ALIASES });
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!/alias count/i.test(String(error)))
      throw new Refusal(
        "capture-unreadable",
        "Found YAML with an alias or a merge that leads nowhere; expected it whole.",
      );
    throw tooManyAliases();
  }
}

const tooManyAliases = (): Refusal =>
  new Refusal(
    "limit-yaml-aliases",
    `Found YAML aliases that expand past the limit of ${YAML_ALIASES} copies.`,
  );

function spanIn(document: YamlDocument, path: Path): Span | undefined {
  for (let length = path.length; length >= 0; length--) {
    const node: unknown = document.getIn(path.slice(0, length), true);
    if (isNode(node) && node.range) return { start: node.range[0], end: node.range[1] };
  }
  return undefined;
}

/** Integers were read as bigints, which JSON.stringify refuses, so they pass through it marked. */
function toJson(value: unknown): string {
  const mark = crypto.randomUUID();
  try {
    const json = JSON.stringify(
      value,
      (_key, inner: unknown) => (typeof inner === "bigint" ? `${mark}${inner}` : inner),
      2,
    );
    return json.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1");
  } catch {
    // Aliases can make a value contain itself, or outgrow any string.
    throw tooManyAliases();
  }
}
