import * as Schema from "effect/Schema";
import { Citation } from "./citations.js";
import { CallInput, array, mayDrift, nullable, sometimes, usually } from "./fields.js";
import { openLiterals, openStruct, type Named } from "./open.js";
import { openUnion } from "./open-union.js";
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

const Caller = openUnion("Caller", {
  direct: {},
  code_execution_20250825: { tool_id: Schema.String },
  code_execution_20260120: { tool_id: Schema.String },
}).annotate({ description: "Who made a call: the model itself, or code that it ran." });

const serverToolName = openLiterals(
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

const call = {
  /** What the result names in its `tool_use_id`. */
  id: Schema.String.annotate({ description: "What the result names in its `tool_use_id`." }),
  name: Schema.String,
  /** The tool's arguments. A stream sends them as fragments of JSON. */
  input: CallInput.annotate({
    description: "The tool's arguments. A stream sends them as fragments of JSON.",
  }),
};
const called = { caller: sometimes(Caller) };
const result = <S extends Schema.Top>(content: S) => ({
  tool_use_id: Schema.String,
  content: mayDrift(content),
});

export const stableBlocks = {
  text: { text: Schema.String, citations: nullable(array(Citation)) },
  thinking: {
    thinking: Schema.String,
    /** Must be sent back unchanged. A start has none yet, and some gateways never send one. */
    signature: usually(Schema.String).annotate({
      description:
        "Must be sent back unchanged. A start has none yet, and some gateways never send one.",
    }),
  },
  redacted_thinking: {
    /** Encrypted thinking, which must be sent back unchanged. */
    data: Schema.String.annotate({
      description: "Encrypted thinking, which must be sent back unchanged.",
    }),
  },
  tool_use: { ...call, ...called, toolset_name: nullable(Schema.String) },
  server_tool_use: { ...call, ...called, name: serverToolName },
  web_search_tool_result: { ...result(WebSearchContent), ...called },
  web_fetch_tool_result: { ...result(WebFetchContent), ...called },
  code_execution_tool_result: result(CodeExecutionContent),
  bash_code_execution_tool_result: result(BashContent),
  text_editor_code_execution_tool_result: result(TextEditorContent),
  tool_search_tool_result: result(ToolSearchContent),
  container_upload: { file_id: Schema.String },
};

export const betaBlocks = {
  advisor_tool_result: result(AdvisorContent),
  mcp_tool_use: { ...call, server_name: Schema.String },
  mcp_tool_result: { ...result(McpContent), is_error: Schema.Boolean },
  mcp_tool_listing: { mcp_server_name: Schema.String, tools: array(McpTool) },
  compaction: {
    content: nullable(Schema.String),
    encrypted_content: nullable(Schema.String),
    signature: nullable(Schema.String),
    tool_changes: nullable(array(openUnion("ToolChange", toolChanges))),
  },
  fallback: {
    from: openStruct({ model: Schema.String }),
    to: openStruct({ model: Schema.String }),
    trigger: sometimes(
      openUnion("FallbackTrigger", { refusal: { category: nullable(RefusalCategory) } }),
    ),
  },
};

const contentBlock = openUnion("ContentBlock", stableBlocks, { beta: betaBlocks }).annotate({
  description: "One entry of a message's `content`.",
});

/** The type of the schema `ContentBlock`, for declaration files to refer to. */
export interface ContentBlockSchema extends Named<typeof contentBlock> {}
/** One entry of a message's `content`. */
export const ContentBlock: ContentBlockSchema = contentBlock;
/** One entry of a message's `content`. */
export type ContentBlock = typeof ContentBlock.Type;

const cutCall = { tool_use_id: Schema.String, name: Schema.String, partial_json: Schema.String };

export const IncompleteBlock = openUnion("IncompleteBlock", {
  incomplete_text: { text: Schema.String, citations: nullable(array(Citation)) },
  incomplete_thinking: { thinking: Schema.String },
  incomplete_tool_use: { ...cutCall, ...called, toolset_name: nullable(Schema.String) },
  incomplete_server_tool_use: { ...cutCall, ...called },
  incomplete_mcp_tool_use: { ...cutCall, server_name: Schema.String },
}).annotate({
  description: "A block that the server cut off and took out of `content`. It is never sent back.",
});
