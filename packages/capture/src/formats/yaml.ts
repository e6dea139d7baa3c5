import { YAMLException, constructFromEvents, parseEvents, type Event } from "js-yaml";
import { Refusal } from "../found.js";
import { at } from "../json.js";
import { YAML_DEPTH, yamlTooDeep } from "../limits.js";
import { LineIndex } from "../text/line-index.js";
import { YamlSpans } from "../text/yaml-spans.js";
import type { Document } from "./document.js";
import { limitAliases } from "./yaml-aliases.js";
import { CASSETTE_SCHEMA } from "./yaml-schema.js";

export function yamlDocuments(text: string): Document[] {
  const { events, values } = parse(text);
  const [spans, lines] = [new YamlSpans(text, events), new LineIndex(text)];
  return values.map((value, document) => ({
    value,
    text,
    spanAt: (path) => spans.at(document, path),
    jsonAt: (path) => toJson(at(value, ...path)),
    lineAt: (offset) => 1 + lines.lineAt(offset),
  }));
}

function parse(source: string): { events: Event[]; values: unknown[] } {
  try {
    const events = parseEvents(source, { maxDepth: YAML_DEPTH });
    limitAliases(source, events);
    // `json` lets the last of two equal keys count. What merges copy is limited with the aliases.
    const options = { source, schema: CASSETTE_SCHEMA, json: true, maxTotalMergeKeys: -1 };
    return { events, values: constructFromEvents(events, options) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) throw yamlTooDeep();
    // The library's reason may end with a quotation from the file.
    const problem = error.reason.replace(/(: | "| !<)[^]*/, "");
    throw new Refusal(
      "capture-unreadable",
      `Found YAML that does not parse (${problem}); expected it as the recorder wrote it.`,
      error.mark && error.mark.line + 1,
    );
  }
}

/** Large integers are bigints, which JSON.stringify refuses, so they pass through it marked. */
function toJson(value: unknown): string {
  const mark = crypto.randomUUID();
  try {
    const json = JSON.stringify(
      value,
      (_key, inner: unknown) => (typeof inner === "bigint" ? `${mark}${inner}` : inner),
      2,
    );
    return json.includes(mark) ? json.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1") : json;
  } catch {
    // Indenting a deep value can outgrow any string.
    throw yamlTooDeep();
  }
}
