/** The `content` of each server tool's result block. */
import * as Schema from "effect/Schema";
import { Citation } from "./citations.js";
import { Count, array, literal, nullable } from "./fields.js";
import { openLiterals, openStruct } from "./open.js";
import { openUnion } from "./open-union.js";
import { base64Image, base64Pdf, plainText } from "./sources.js";

const failure = <const Code extends string>(...ownCodes: Code[]) => ({
  error_code: openLiterals(["invalid_tool_input", "unavailable", "too_many_requests", ...ownCodes]),
});

const WebSearchResult = openUnion("WebSearchResult", {
  web_search_result: {
    url: Schema.String,
    title: Schema.String,
    encrypted_content: Schema.String,
    page_age: nullable(Schema.String),
  },
});

const WebSearchError = openUnion("WebSearchError", {
  web_search_tool_result_error: failure("max_uses_exceeded", "query_too_long", "request_too_large"),
});

export const WebSearchContent = Schema.Union([array(WebSearchResult), WebSearchError]).annotate({
  identifier: "WebSearchContent",
});

const FetchedDocument = openStruct({
  type: literal("document"),
  title: nullable(Schema.String),
  citations: nullable(openStruct({ enabled: Schema.Boolean })),
  source: openUnion("FetchedSource", { base64: base64Pdf, text: plainText }),
}).annotate({ identifier: "FetchedDocument" });

export const webFetchVariants = <S extends Schema.Top>(content: S) => ({
  web_fetch_result: { url: Schema.String, retrieved_at: nullable(Schema.String), content },
  web_fetch_tool_result_error: failure(
    "max_uses_exceeded",
    "url_too_long",
    "url_not_allowed",
    "url_not_in_prior_context",
    "url_not_accessible",
    "unsupported_content_type",
    "content_too_large",
  ),
});

export const WebFetchContent = openUnion("WebFetchContent", webFetchVariants(FetchedDocument));

const execution = <S extends Schema.Top>(output: S) => ({
  stderr: Schema.String,
  return_code: Schema.Int,
  content: array(output),
});

const CodeOutput = openUnion("CodeOutput", { code_execution_output: { file_id: Schema.String } });

export const CodeExecutionContent = openUnion("CodeExecutionContent", {
  code_execution_result: { stdout: Schema.String, ...execution(CodeOutput) },
  encrypted_code_execution_result: { encrypted_stdout: Schema.String, ...execution(CodeOutput) },
  code_execution_tool_result_error: failure("execution_time_exceeded"),
});

const BashOutput = openUnion("BashOutput", {
  bash_code_execution_output: { file_id: Schema.String },
});

export const BashContent = openUnion("BashContent", {
  bash_code_execution_result: { stdout: Schema.String, ...execution(BashOutput) },
  bash_code_execution_tool_result_error: failure(
    "execution_time_exceeded",
    "output_file_too_large",
  ),
});

export const TextEditorContent = openUnion("TextEditorContent", {
  text_editor_code_execution_view_result: {
    content: Schema.String,
    file_type: openLiterals(["text", "image", "pdf"]),
    num_lines: nullable(Count),
    start_line: nullable(Count),
    total_lines: nullable(Count),
  },
  text_editor_code_execution_create_result: { is_file_update: Schema.Boolean },
  text_editor_code_execution_str_replace_result: {
    lines: nullable(array(Schema.String)),
    old_start: nullable(Count),
    old_lines: nullable(Count),
    new_start: nullable(Count),
    new_lines: nullable(Count),
  },
  text_editor_code_execution_tool_result_error: {
    ...failure("execution_time_exceeded", "file_not_found"),
    error_message: nullable(Schema.String),
  },
});

export const toolSearchVariants = <S extends Schema.Top>(found: S) => ({
  tool_search_tool_search_result: { tool_references: array(found) },
  tool_search_tool_result_error: {
    ...failure("execution_time_exceeded"),
    error_message: nullable(Schema.String),
  },
});

export const ToolSearchContent = openUnion(
  "ToolSearchContent",
  toolSearchVariants(openUnion("FoundTool", { tool_reference: { tool_name: Schema.String } })),
);

export const AdvisorContent = openUnion("AdvisorContent", {
  advisor_result: { text: Schema.String, stop_reason: nullable(Schema.String) },
  advisor_redacted_result: {
    encrypted_content: Schema.String,
    stop_reason: nullable(Schema.String),
  },
  advisor_tool_result_error: {
    error_code: openLiterals([
      "unavailable",
      "too_many_requests",
      "max_uses_exceeded",
      "prompt_too_long",
      "overloaded",
      "execution_time_exceeded",
      "model_not_found",
    ]),
  },
});

const McpResultPart = openUnion("McpResultPart", {
  text: { text: Schema.String, citations: nullable(array(Citation)) },
  image: { source: openUnion("McpImageSource", { base64: base64Image }) },
});

export const McpContent = Schema.Union([Schema.String, array(McpResultPart)]).annotate({
  identifier: "McpContent",
});
