/** The `content` of each server tool's result block. */
import { Citation } from "./citations.js";
import {
  array,
  boolean,
  count,
  either,
  integer,
  literal,
  named,
  nullable,
  object,
  oneOf,
  string,
  tagged,
  type Fields,
  type Variants,
  type Wire,
} from "./define.js";
import { base64Image, base64Pdf, plainText } from "./sources.js";

const failure = (...ownCodes: string[]): Fields => ({
  error_code: oneOf(["invalid_tool_input", "unavailable", "too_many_requests", ...ownCodes]),
});

const WebSearchResult = tagged("WebSearchResult", {
  web_search_result: {
    url: string,
    title: string,
    encrypted_content: string,
    page_age: nullable(string),
  },
});

const WebSearchError = tagged("WebSearchError", {
  web_search_tool_result_error: failure("max_uses_exceeded", "query_too_long", "request_too_large"),
});

export const WebSearchContent = named(
  "WebSearchContent",
  either(array(WebSearchResult), WebSearchError),
);

const FetchedDocument = named(
  "FetchedDocument",
  object({
    type: literal("document"),
    title: nullable(string),
    citations: nullable(object({ enabled: boolean })),
    source: tagged("FetchedSource", { base64: base64Pdf, text: plainText }),
  }),
);

export const webFetchVariants = (content: Wire): Variants => ({
  web_fetch_result: { url: string, retrieved_at: nullable(string), content },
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

export const WebFetchContent = tagged("WebFetchContent", webFetchVariants(FetchedDocument));

const execution = (output: Wire): Fields => ({
  stderr: string,
  return_code: integer,
  content: array(output),
});

const CodeOutput = tagged("CodeOutput", { code_execution_output: { file_id: string } });

export const CodeExecutionContent = tagged("CodeExecutionContent", {
  code_execution_result: { stdout: string, ...execution(CodeOutput) },
  encrypted_code_execution_result: { encrypted_stdout: string, ...execution(CodeOutput) },
  code_execution_tool_result_error: failure("execution_time_exceeded"),
});

const BashOutput = tagged("BashOutput", { bash_code_execution_output: { file_id: string } });

export const BashContent = tagged("BashContent", {
  bash_code_execution_result: { stdout: string, ...execution(BashOutput) },
  bash_code_execution_tool_result_error: failure(
    "execution_time_exceeded",
    "output_file_too_large",
  ),
});

export const TextEditorContent = tagged("TextEditorContent", {
  text_editor_code_execution_view_result: {
    content: string,
    file_type: oneOf(["text", "image", "pdf"]),
    num_lines: nullable(count),
    start_line: nullable(count),
    total_lines: nullable(count),
  },
  text_editor_code_execution_create_result: { is_file_update: boolean },
  text_editor_code_execution_str_replace_result: {
    lines: nullable(array(string)),
    old_start: nullable(count),
    old_lines: nullable(count),
    new_start: nullable(count),
    new_lines: nullable(count),
  },
  text_editor_code_execution_tool_result_error: {
    ...failure("execution_time_exceeded", "file_not_found"),
    error_message: nullable(string),
  },
});

export const toolSearchVariants = (found: Wire): Variants => ({
  tool_search_tool_search_result: {
    tool_references: array(found),
  },
  tool_search_tool_result_error: {
    ...failure("execution_time_exceeded"),
    error_message: nullable(string),
  },
});

export const ToolSearchContent = tagged(
  "ToolSearchContent",
  toolSearchVariants(tagged("FoundTool", { tool_reference: { tool_name: string } })),
);

export const AdvisorContent = tagged("AdvisorContent", {
  advisor_result: { text: string, stop_reason: nullable(string) },
  advisor_redacted_result: { encrypted_content: string, stop_reason: nullable(string) },
  advisor_tool_result_error: {
    error_code: oneOf([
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

const McpResultPart = tagged("McpResultPart", {
  text: { text: string, citations: nullable(array(Citation)) },
  image: { source: tagged("McpImageSource", { base64: base64Image }) },
});

export const McpContent = named("McpContent", either(string, array(McpResultPart)));
