/** JSON and YAML files behind one face, so that a cassette reads the same in either. */
import { fromJson } from "#core/inspect";
import { Refusal } from "../found.js";
import type { Path } from "../json.js";
import { JsonSpans, type Span } from "../text/json-spans.js";
import { LineIndex } from "../text/line-index.js";

export interface Document {
  value: unknown;
  /** The source in which spans count. */
  text: string;
  /** Where a value stands. For one that is missing, the nearest value around it. */
  spanAt(path: Path): Span | undefined;
  /** A value as JSON, with all its digits. */
  jsonAt(path: Path): string;
  /** The file's line at an offset. */
  lineAt(offset: number): number;
}

const tooDeep = (): Refusal =>
  new Refusal("limit-depth", "Found JSON nested deeper than the limit (limits.depth).");

export function jsonDocument(value: unknown, text: string, firstLine: number): Document {
  const [spans, lines] = [new JsonSpans(text), new LineIndex(text)];
  return {
    value,
    text,
    spanAt: (path) => spans.at(path),
    jsonAt(path) {
      // The text is JSON, so only its depth can keep a value from being found.
      if (!spans.at(path)) throw tooDeep();
      return spans.textAt(path);
    },
    lineAt: (offset) => firstLine + lines.lineAt(offset),
  };
}

/** The refusal of a text that should have been JSON. */
export function notJson(text: string): Refusal {
  if (fromJson(text) === "too deep") return tooDeep();
  const error = new JsonSpans(text).firstError();
  const message = `Found JSON that does not parse (${error?.problem ?? "too deep"}); expected strict JSON, with no comments or trailing commas.`;
  return new Refusal(
    "capture-unreadable",
    message,
    error && new LineIndex(text).lineAt(error.start) + 1,
  );
}
