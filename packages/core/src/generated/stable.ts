// Generated from the schemas by `pnpm generate`. Do not edit.

import type { ContentBlock } from "./types.js";

export type StableBlock =
  | Extract<ContentBlock, { type: "text" }>
  | Extract<ContentBlock, { type: "thinking" }>
  | Extract<ContentBlock, { type: "redacted_thinking" }>
  | Extract<ContentBlock, { type: "tool_use" }>
  | (Extract<ContentBlock, { type: "server_tool_use" }> & {
      name:
        | "web_search"
        | "web_fetch"
        | "code_execution"
        | "bash_code_execution"
        | "text_editor_code_execution"
        | "tool_search_tool_regex"
        | "tool_search_tool_bm25";
    })
  | Extract<ContentBlock, { type: "web_search_tool_result" }>
  | Extract<ContentBlock, { type: "web_fetch_tool_result" }>
  | Extract<ContentBlock, { type: "code_execution_tool_result" }>
  | Extract<ContentBlock, { type: "bash_code_execution_tool_result" }>
  | Extract<ContentBlock, { type: "text_editor_code_execution_tool_result" }>
  | Extract<ContentBlock, { type: "tool_search_tool_result" }>
  | Extract<ContentBlock, { type: "container_upload" }>;

export const BETA_BLOCKS: Record<string, string>[] = [
  { type: "server_tool_use", name: "advisor" },
  { type: "advisor_tool_result" },
  { type: "mcp_tool_use" },
  { type: "mcp_tool_result" },
  { type: "mcp_tool_listing" },
  { type: "compaction" },
  { type: "fallback" },
];
