/**
 * Values for the fields that have a set form, which the schemas type only as a string or a count. A
 * typed client parses a date or a URL, and is right to refuse anything else there.
 */
import type { Shape } from "#schemas";
import type { Json } from "../json.js";

const URL = "https://example.com/tides";
const BASE64 = "b3BhcXVl";

const BY_FIELD: [name: RegExp, value: string | number][] = [
  [/_at$/, "2026-01-02T03:04:05Z"],
  [/^page_age$/, "1 day ago"],
  [/^(url|source)$/, URL],
  [/^(data|signature|encrypted_\w+|(\w+_)?token)$/, BASE64],
  [/^(name|tool_name)$/, "lookup"],
  [/server_name$/, "harbour"],
  [/^(recommended_)?model$/, "claude-other"],
  [/^tool_id$/, "srvtoolu_caller"],
  [/^file_id$/, "file_1"],
  [/^skill_id$/, "skill_1"],
  [/^id$/, "container_1"],
  [/^version$/, "20260102"],
  [/^inference_geo$/, "global"],
  [/^stop_reason$/, "end_turn"],
  [/^path$/, "messages.1.content.0"],
  [/^(document|search_result)_index$/, 0],
  [/^start_/, 1],
  [/^end_/, 2],
  // No more than the total of which it is a part.
  [/^thinking_tokens$/, 1],
];

const INPUT_BY_SERVER_TOOL: Record<string, Json> = {
  web_search: { query: "tides" },
  web_fetch: { url: URL },
  code_execution: { code: "pass" },
  bash_code_execution: { command: "date" },
  text_editor_code_execution: { command: "view", path: "/tmp/tides" },
  tool_search_tool_regex: { pattern: "tide" },
  tool_search_tool_bm25: { query: "tides" },
};

const valueFor = (name: string, type: string): string | number | undefined =>
  BY_FIELD.find(([pattern, value]) => typeof value === type && pattern.test(name))?.[1];

/** The value for a field of set form, or `undefined` if any value of its shape will do. */
export const usualValue = (name: string, { kind }: Shape): string | number | undefined =>
  valueFor(name, kind === "count" ? "number" : kind);

export const hasSetForm = (name: string, value: unknown): boolean =>
  valueFor(name, typeof value) !== undefined;

/** A server tool has a schema of its own, which a call to it must fit. */
export function withUsualInput(call: Json): Json {
  const input = call.type === "server_tool_use" && INPUT_BY_SERVER_TOOL[call.name as string];
  return input ? { ...call, input: { ...input } } : call;
}
