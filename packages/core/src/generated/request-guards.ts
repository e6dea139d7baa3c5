// Generated from the schemas by `pnpm generate`. Do not edit.

import * as is from "../decode/guard.js";

import {
  Citation,
  Caller,
  WebSearchContent,
  CodeExecutionContent,
  BashContent,
  TextEditorContent,
  AdvisorContent,
  McpTool,
  CacheControl,
  Tool,
  AddedTool,
  RemovedTool,
  FallbackTrigger,
} from "./guards.js";

export const ImageSource: is.TaggedGuard = is.tagged("type", {
  base64: {
    media_type: is.oneOf(["image/jpeg", "image/png", "image/gif", "image/webp"]),
    data: is.string,
  },
  url: { url: is.string },
  file: { file_id: is.string },
});

export const DocumentPart: is.TaggedGuard = is.tagged("type", {
  text: { text: is.string, "citations?": is.array(Citation), "cache_control?": CacheControl },
  image: {
    source: ImageSource,
    "transformations?": is.object({ "oversized_image?": is.oneOf(["downsize", "error"]) }),
    "cache_control?": CacheControl,
  },
});

export const DocumentSource: is.TaggedGuard = is.tagged("type", {
  base64: { media_type: is.literal("application/pdf"), data: is.string },
  text: { media_type: is.literal("text/plain"), data: is.string },
  content: { content: is.either(is.string, is.array(DocumentPart)) },
  url: { url: is.string },
  file: { file_id: is.string },
});

export const WebFetchParam: is.TaggedGuard = is.tagged("type", {
  web_fetch_result: {
    url: is.string,
    "retrieved_at?": is.string,
    content: is.object({
      type: is.literal("document"),
      source: DocumentSource,
      "title?": is.string,
      "context?": is.string,
      "citations?": is.object({ "enabled?": is.boolean }),
      "cache_control?": CacheControl,
    }),
  },
  web_fetch_tool_result_error: {
    error_code: is.oneOf([
      "invalid_tool_input",
      "unavailable",
      "too_many_requests",
      "max_uses_exceeded",
      "url_too_long",
      "url_not_allowed",
      "url_not_in_prior_context",
      "url_not_accessible",
      "unsupported_content_type",
      "content_too_large",
    ]),
  },
});

export const FoundToolParam: is.TaggedGuard = is.tagged("type", {
  tool_reference: { tool_name: is.string, "cache_control?": CacheControl },
});

export const ToolSearchParam: is.TaggedGuard = is.tagged("type", {
  tool_search_tool_search_result: { tool_references: is.array(FoundToolParam) },
  tool_search_tool_result_error: {
    error_code: is.oneOf([
      "invalid_tool_input",
      "unavailable",
      "too_many_requests",
      "execution_time_exceeded",
    ]),
    "error_message?": is.string,
  },
});

export const TextParam: is.TaggedGuard = is.tagged("type", {
  text: { text: is.string, "citations?": is.array(Citation), "cache_control?": CacheControl },
});

export const BrowserChange: is.TaggedGuard = is.tagged("type", {
  tab_opened: { tab_id: is.string },
  download_started: { download_id: is.string, url: is.string },
  download_completed: {
    download_id: is.string,
    url: is.string,
    "path?": is.string,
    "size_bytes?": is.count,
  },
  download_failed: { download_id: is.string, url: is.string, "error?": is.string },
});

export const ToolResultPart: is.TaggedGuard = is.tagged("type", {
  text: { text: is.string, "citations?": is.array(Citation), "cache_control?": CacheControl },
  image: {
    source: ImageSource,
    "transformations?": is.object({ "oversized_image?": is.oneOf(["downsize", "error"]) }),
    "cache_control?": CacheControl,
  },
  document: {
    source: DocumentSource,
    "title?": is.string,
    "context?": is.string,
    "citations?": is.object({ "enabled?": is.boolean }),
    "cache_control?": CacheControl,
  },
  search_result: {
    source: is.string,
    title: is.string,
    content: is.array(TextParam),
    "citations?": is.object({ "enabled?": is.boolean }),
    "cache_control?": CacheControl,
  },
  tool_reference: { tool_name: is.string, "cache_control?": CacheControl },
  browser_state: {
    tabs: is.array(
      is.object({ tab_id: is.string, title: is.string, url: is.string, "active?": is.boolean }),
    ),
    "state_changes?": is.array(BrowserChange),
    "cache_control?": CacheControl,
  },
});

export const McpPartParam: is.TaggedGuard = is.tagged("type", {
  text: { text: is.string, "citations?": is.array(Citation), "cache_control?": CacheControl },
  image: {
    source: ImageSource,
    "transformations?": is.object({ "oversized_image?": is.oneOf(["downsize", "error"]) }),
    "cache_control?": CacheControl,
  },
});

export const ToolChangeParam: is.TaggedGuard = is.tagged("type", {
  tool_addition: { tool: AddedTool, "cache_control?": CacheControl },
  tool_removal: { tool: RemovedTool, "cache_control?": CacheControl },
});

export const ContentBlockParam: is.TaggedGuard = is.tagged("type", {
  text: { text: is.string, "citations?": is.array(Citation), "cache_control?": CacheControl },
  thinking: { thinking: is.string, "signature?": is.string },
  redacted_thinking: { data: is.string },
  tool_use: {
    id: is.string,
    name: is.string,
    input: is.jsonObject,
    "caller?": Caller,
    "toolset_name?": is.string,
    "cache_control?": CacheControl,
  },
  server_tool_use: {
    id: is.string,
    name: is.oneOf([
      "web_search",
      "web_fetch",
      "code_execution",
      "bash_code_execution",
      "text_editor_code_execution",
      "tool_search_tool_regex",
      "tool_search_tool_bm25",
      "advisor",
    ]),
    input: is.jsonObject,
    "caller?": Caller,
    "cache_control?": CacheControl,
  },
  web_search_tool_result: {
    tool_use_id: is.string,
    "content~": WebSearchContent,
    "caller?": Caller,
    "cache_control?": CacheControl,
  },
  web_fetch_tool_result: {
    tool_use_id: is.string,
    content: WebFetchParam,
    "caller?": Caller,
    "cache_control?": CacheControl,
  },
  code_execution_tool_result: {
    tool_use_id: is.string,
    "content~": CodeExecutionContent,
    "cache_control?": CacheControl,
  },
  bash_code_execution_tool_result: {
    tool_use_id: is.string,
    "content~": BashContent,
    "cache_control?": CacheControl,
  },
  text_editor_code_execution_tool_result: {
    tool_use_id: is.string,
    "content~": TextEditorContent,
    "cache_control?": CacheControl,
  },
  tool_search_tool_result: {
    tool_use_id: is.string,
    content: ToolSearchParam,
    "cache_control?": CacheControl,
  },
  container_upload: { file_id: is.string, "cache_control?": CacheControl },
  image: {
    source: ImageSource,
    "transformations?": is.object({ "oversized_image?": is.oneOf(["downsize", "error"]) }),
    "cache_control?": CacheControl,
  },
  document: {
    source: DocumentSource,
    "title?": is.string,
    "context?": is.string,
    "citations?": is.object({ "enabled?": is.boolean }),
    "cache_control?": CacheControl,
  },
  search_result: {
    source: is.string,
    title: is.string,
    content: is.array(TextParam),
    "citations?": is.object({ "enabled?": is.boolean }),
    "cache_control?": CacheControl,
  },
  tool_result: {
    tool_use_id: is.string,
    "content?": is.either(is.string, is.array(ToolResultPart)),
    "is_error?": is.boolean,
    "status?": is.oneOf(["running", "completed", "failed"]),
    "toolset_name?": is.string,
    "cache_control?": CacheControl,
  },
  advisor_tool_result: {
    tool_use_id: is.string,
    "content~": AdvisorContent,
    "cache_control?": CacheControl,
  },
  mcp_tool_use: {
    id: is.string,
    name: is.string,
    input: is.jsonObject,
    server_name: is.string,
    "cache_control?": CacheControl,
  },
  mcp_tool_result: {
    tool_use_id: is.string,
    "content?": is.either(is.string, is.array(McpPartParam)),
    "is_error?": is.boolean,
    "cache_control?": CacheControl,
  },
  mcp_tool_listing: { mcp_server_name: is.string, tools: is.array(McpTool) },
  compaction: {
    "content?": is.string,
    "encrypted_content?": is.string,
    "signature?": is.string,
    "tool_changes?": is.array(ToolChangeParam),
    "cache_control?": CacheControl,
  },
  fallback: {
    from: is.object({ model: is.string }),
    to: is.object({ model: is.string }),
    "trigger?": FallbackTrigger,
  },
  tool_addition: { tool: AddedTool, "cache_control?": CacheControl },
  tool_removal: { tool: RemovedTool, "cache_control?": CacheControl },
});

export const SystemPart: is.TaggedGuard = is.tagged("type", {
  text: { text: is.string, "citations?": is.array(Citation), "cache_control?": CacheControl },
  tool_addition: { tool: AddedTool, "cache_control?": CacheControl },
  tool_removal: { tool: RemovedTool, "cache_control?": CacheControl },
});

export const MessageParam: is.TaggedGuard = is.tagged("role", {
  user: { content: is.either(is.string, is.array(ContentBlockParam)) },
  assistant: { content: is.either(is.string, is.array(ContentBlockParam)) },
  system: {
    "content?": is.either(is.string, is.array(SystemPart)),
    "clear_at?": is.oneOf(["next_user_message", "never"]),
    "output_config?": is.object({ "effort?": is.oneOf(["low", "medium", "high", "xhigh", "max"]) }),
  },
});

export const Thinking: is.TaggedGuard = is.tagged("type", {
  enabled: {
    budget_tokens: is.count,
    "display?": is.oneOf(["summarized", "omitted", "updates", "titles"]),
    "block_binding?": is.object({ "prefix_mismatch_behavior?": is.oneOf(["error", "drop_block"]) }),
  },
  adaptive: {
    "display?": is.oneOf(["summarized", "omitted", "updates", "titles"]),
    "block_binding?": is.object({ "prefix_mismatch_behavior?": is.oneOf(["error", "drop_block"]) }),
  },
  disabled: {},
  between_tools: {},
});

export const ToolChoice: is.TaggedGuard = is.tagged("type", {
  auto: { "disable_parallel_tool_use?": is.boolean },
  any: { "disable_parallel_tool_use?": is.boolean },
  tool: { name: is.string, "disable_parallel_tool_use?": is.boolean },
  none: {},
});

export const OutputFormat: is.TaggedGuard = is.tagged("type", {
  json_schema: { schema: is.jsonObject },
});

export const TaskBudget: is.TaggedGuard = is.tagged("type", {
  tokens: { total: is.count, "remaining?": is.count },
});

export const OutputConfig: is.ObjectGuard = is.object({
  "effort?": is.oneOf(["low", "medium", "high", "xhigh", "max"]),
  "format?": OutputFormat,
  "task_budget?": TaskBudget,
});

export const SkillParam: is.TaggedGuard = is.tagged("type", {
  anthropic: { skill_id: is.string, "version?": is.string },
  custom: { skill_id: is.string, "version?": is.string },
});

export const ContainerParam: is.Guard = is.either(
  is.string,
  is.object({ "id?": is.string, "skills?": is.array(SkillParam) }),
);

export const ClearTrigger: is.TaggedGuard = is.tagged("type", {
  input_tokens: { value: is.count },
  tool_uses: { value: is.count },
});

export const KeptToolUses: is.TaggedGuard = is.tagged("type", { tool_uses: { value: is.count } });

export const TokenAmount: is.TaggedGuard = is.tagged("type", { input_tokens: { value: is.count } });

export const KeptThinking: is.TaggedGuard = is.tagged("type", {
  thinking_turns: { value: is.count },
  all: {},
});

export const ContextEdit: is.TaggedGuard = is.tagged("type", {
  clear_tool_uses_20250919: {
    "trigger?": ClearTrigger,
    "keep?": KeptToolUses,
    "clear_at_least?": TokenAmount,
    "clear_tool_inputs?": is.either(is.boolean, is.array(is.string)),
    "exclude_tools?": is.array(is.string),
  },
  clear_thinking_20251015: { "keep?": is.either(is.literal("all"), KeptThinking) },
  compact_20260112: {
    "trigger?": TokenAmount,
    "instructions?": is.string,
    "pause_after_compaction?": is.boolean,
  },
});

export const Compaction: is.TaggedGuard = is.tagged("type", {
  summarize: { "instructions?": is.string },
});

export const McpServer: is.TaggedGuard = is.tagged("type", {
  url: {
    name: is.string,
    url: is.string,
    "authorization_token?": is.string,
    "tool_configuration?": is.object({
      "enabled?": is.boolean,
      "allowed_tools?": is.array(is.string),
    }),
  },
});

export const FallbackModel: is.ObjectGuard = is.object({
  model: is.string,
  "max_tokens?": is.count,
  "output_config?": OutputConfig,
  "thinking?": Thinking,
  "speed?": is.oneOf(["standard", "fast"]),
});

export const ResumptionParam: is.TaggedGuard = is.tagged("type", {
  enabled: { "token?": is.string },
  disabled: {},
});

export const Thread: is.TaggedGuard = is.tagged("type", {
  create: {},
  continue: { previous_message_id: is.string },
});

export const BillingPolicy: is.TaggedGuard = is.tagged("type", {
  billing_policy: { "bill_to?": is.oneOf(["self", "user_profile"]) },
});

export const MessagesRequest: is.ObjectGuard = is.object({
  model: is.string,
  max_tokens: is.count,
  messages: is.array(MessageParam),
  "system?": is.either(is.string, is.array(TextParam)),
  "stream?": is.boolean,
  "stop_sequences?": is.array(is.string),
  "temperature?": is.number,
  "top_p?": is.number,
  "top_k?": is.integer,
  "thinking?": Thinking,
  "tools?": is.array(Tool),
  "tool_choice?": ToolChoice,
  "output_config?": OutputConfig,
  "metadata?": is.object({ "user_id?": is.string }),
  "service_tier?": is.oneOf(["auto", "standard_only"]),
  "speed?": is.oneOf(["standard", "fast"]),
  "inference_geo?": is.string,
  "diagnostics?": is.object({ "previous_message_id?": is.string }),
  "container?": ContainerParam,
  "cache_control?": CacheControl,
  "context_management?": is.object({ "edits?": is.array(ContextEdit) }),
  "compaction?": Compaction,
  "mcp_servers?": is.array(McpServer),
  "fallbacks?": is.either(is.literal("default"), is.array(FallbackModel)),
  "fallback_credit_token?": is.either(
    is.string,
    is.object({ token: is.string, "mode?": is.oneOf(["strict", "best_effort"]) }),
  ),
  "resumption?": ResumptionParam,
  "server_timeout_minutes?": is.number,
  "thread?": Thread,
  "billing_policy?": BillingPolicy,
  "output_format?": OutputFormat,
});

export const CloudRequest: is.ObjectGuard = is.object({
  anthropic_version: is.oneOf(["bedrock-2023-05-31", "vertex-2023-10-16"]),
  "anthropic_beta?": is.array(is.string),
  "model?": is.string,
  max_tokens: is.count,
  messages: is.array(MessageParam),
  "system?": is.either(is.string, is.array(TextParam)),
  "stream?": is.boolean,
  "stop_sequences?": is.array(is.string),
  "temperature?": is.number,
  "top_p?": is.number,
  "top_k?": is.integer,
  "thinking?": Thinking,
  "tools?": is.array(Tool),
  "tool_choice?": ToolChoice,
  "output_config?": OutputConfig,
  "metadata?": is.object({ "user_id?": is.string }),
  "service_tier?": is.oneOf(["auto", "standard_only"]),
  "speed?": is.oneOf(["standard", "fast"]),
  "inference_geo?": is.string,
  "diagnostics?": is.object({ "previous_message_id?": is.string }),
  "container?": ContainerParam,
  "cache_control?": CacheControl,
  "context_management?": is.object({ "edits?": is.array(ContextEdit) }),
  "compaction?": Compaction,
  "mcp_servers?": is.array(McpServer),
  "fallbacks?": is.either(is.literal("default"), is.array(FallbackModel)),
  "fallback_credit_token?": is.either(
    is.string,
    is.object({ token: is.string, "mode?": is.oneOf(["strict", "best_effort"]) }),
  ),
  "resumption?": ResumptionParam,
  "server_timeout_minutes?": is.number,
  "thread?": Thread,
  "billing_policy?": BillingPolicy,
  "output_format?": OutputFormat,
});
