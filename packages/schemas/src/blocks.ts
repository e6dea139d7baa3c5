import { Citation } from "./citations.js";
import {
  array,
  boolean,
  jsonObject,
  mayDrift,
  nullable,
  object,
  oneOf,
  sometimes,
  string,
  tagged,
  usually,
  type Fields,
  type Variants,
  type Wire,
} from "./define.js";
import {
  AdvisorContent,
  BashContent,
  CodeExecutionContent,
  McpContent,
  TextEditorContent,
  ToolSearchContent,
  WebFetchContent,
  WebSearchContent,
} from "./results.js";
import { RefusalCategory } from "./stop.js";
import { McpTool, toolChanges } from "./tools.js";

const Caller = tagged("Caller", {
  direct: {},
  code_execution_20250825: { tool_id: string },
  code_execution_20260120: { tool_id: string },
});

const serverToolName: Wire = oneOf(
  [
    "web_search",
    "web_fetch",
    "code_execution",
    "bash_code_execution",
    "text_editor_code_execution",
    "tool_search_tool_regex",
    "tool_search_tool_bm25",
  ],
  ["advisor"],
);

const call: Fields = {
  id: string,
  name: string,
  input: jsonObject,
};
const called: Fields = { caller: sometimes(Caller) };
const result = (content: Wire): Fields => ({ tool_use_id: string, content: mayDrift(content) });

export const stableBlocks = {
  text: { text: string, citations: nullable(array(Citation)) },
  // A block's start has no signature yet, and some gateways never send one.
  thinking: { thinking: string, signature: usually(string) },
  redacted_thinking: { data: string },
  tool_use: { ...call, ...called, toolset_name: nullable(string) },
  server_tool_use: { ...call, ...called, name: serverToolName },
  web_search_tool_result: { ...result(WebSearchContent), ...called },
  web_fetch_tool_result: { ...result(WebFetchContent), ...called },
  code_execution_tool_result: result(CodeExecutionContent),
  bash_code_execution_tool_result: result(BashContent),
  text_editor_code_execution_tool_result: result(TextEditorContent),
  tool_search_tool_result: result(ToolSearchContent),
  container_upload: { file_id: string },
} satisfies Variants;

export const betaBlocks = {
  advisor_tool_result: result(AdvisorContent),
  mcp_tool_use: { ...call, server_name: string },
  mcp_tool_result: { ...result(McpContent), is_error: boolean },
  mcp_tool_listing: { mcp_server_name: string, tools: array(McpTool) },
  compaction: {
    content: nullable(string),
    encrypted_content: nullable(string),
    signature: nullable(string),
    tool_changes: nullable(array(tagged("ToolChange", toolChanges))),
  },
  fallback: {
    from: object({ model: string }),
    to: object({ model: string }),
    trigger: sometimes(
      tagged("FallbackTrigger", { refusal: { category: nullable(RefusalCategory) } }),
    ),
  },
} satisfies Variants;

export const ContentBlock = tagged("ContentBlock", stableBlocks, { beta: betaBlocks });

const cutCall: Fields = { tool_use_id: string, name: string, partial_json: string };

/** A block that the server cut off and took out of `content`. It is never sent back. */
export const IncompleteBlock = tagged("IncompleteBlock", {
  incomplete_text: { text: string, citations: nullable(array(Citation)) },
  incomplete_thinking: { thinking: string },
  incomplete_tool_use: { ...cutCall, ...called, toolset_name: nullable(string) },
  incomplete_server_tool_use: { ...cutCall, ...called },
  incomplete_mcp_tool_use: { ...cutCall, server_name: string },
});
