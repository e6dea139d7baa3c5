// Generated from the schemas by `pnpm generate`. Do not edit.

import * as is from "../decode/guard.js";

import {
  Citation,
  Caller,
  CodeOutput,
  McpTool,
  CacheControl,
  Tool,
  RefusalCategory,
} from "./guards.js";

export const ImageSource: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    base64: {
      media_type: is.oneOf("image/jpeg", "image/png", "image/gif", "image/webp"),
      data: is.string,
    },
    url: { url: is.string },
    file: { file_id: is.string },
  }))();

export const DocumentSource: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    base64: { media_type: is.literal("application/pdf"), data: is.string },
    text: { media_type: is.literal("text/plain"), data: is.string },
    content: {
      content: is.either(
        is.string,
        is.array(
          is.tagged({
            text: {
              text: is.string,
              "citations?": is.array(Citation),
              "cache_control?": CacheControl,
            },
            image: {
              source: ImageSource,
              "transformations?": is.object({ "oversized_image?": is.oneOf("downsize", "error") }),
              "cache_control?": CacheControl,
            },
          }),
        ),
      ),
    },
    url: { url: is.string },
    file: { file_id: is.string },
  }))();

export const TextParam: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    text: { text: is.string, "citations?": is.array(Citation), "cache_control?": CacheControl },
  }))();

export const AddedTool: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    tool_reference: { name: is.string },
    mcp_tool_reference: { name: is.string, server_name: is.string },
    mcp_toolset_reference: { server_name: is.string },
    tool_definition: { definition: Tool },
  }))();

export const RemovedTool: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    tool_reference: { name: is.string },
    mcp_tool_reference: { name: is.string, server_name: is.string },
    mcp_toolset_reference: { server_name: is.string },
  }))();

export const ContentBlockParam: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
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
      name: is.oneOf(
        "web_search",
        "web_fetch",
        "code_execution",
        "bash_code_execution",
        "text_editor_code_execution",
        "tool_search_tool_regex",
        "tool_search_tool_bm25",
        "advisor",
      ),
      input: is.jsonObject,
      "caller?": Caller,
      "cache_control?": CacheControl,
    },
    web_search_tool_result: {
      tool_use_id: is.string,
      content: is.mayDrift(
        is.either(
          is.array(
            is.tagged({
              web_search_result: {
                url: is.string,
                title: is.string,
                encrypted_content: is.string,
                "page_age?": is.string,
              },
            }),
          ),
          is.tagged({
            web_search_tool_result_error: {
              error_code: is.oneOf(
                "invalid_tool_input",
                "unavailable",
                "too_many_requests",
                "max_uses_exceeded",
                "query_too_long",
                "request_too_large",
              ),
            },
          }),
        ),
      ),
      "caller?": Caller,
      "cache_control?": CacheControl,
    },
    web_fetch_tool_result: {
      tool_use_id: is.string,
      content: is.tagged({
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
          error_code: is.oneOf(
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
          ),
        },
      }),
      "caller?": Caller,
      "cache_control?": CacheControl,
    },
    code_execution_tool_result: {
      tool_use_id: is.string,
      content: is.mayDrift(
        is.tagged({
          code_execution_result: {
            stdout: is.string,
            stderr: is.string,
            return_code: is.integer,
            content: is.array(CodeOutput),
          },
          encrypted_code_execution_result: {
            encrypted_stdout: is.string,
            stderr: is.string,
            return_code: is.integer,
            content: is.array(CodeOutput),
          },
          code_execution_tool_result_error: {
            error_code: is.oneOf(
              "invalid_tool_input",
              "unavailable",
              "too_many_requests",
              "execution_time_exceeded",
            ),
          },
        }),
      ),
      "cache_control?": CacheControl,
    },
    bash_code_execution_tool_result: {
      tool_use_id: is.string,
      content: is.mayDrift(
        is.tagged({
          bash_code_execution_result: {
            stdout: is.string,
            stderr: is.string,
            return_code: is.integer,
            content: is.array(is.tagged({ bash_code_execution_output: { file_id: is.string } })),
          },
          bash_code_execution_tool_result_error: {
            error_code: is.oneOf(
              "invalid_tool_input",
              "unavailable",
              "too_many_requests",
              "execution_time_exceeded",
              "output_file_too_large",
            ),
          },
        }),
      ),
      "cache_control?": CacheControl,
    },
    text_editor_code_execution_tool_result: {
      tool_use_id: is.string,
      content: is.mayDrift(
        is.tagged({
          text_editor_code_execution_view_result: {
            content: is.string,
            file_type: is.oneOf("text", "image", "pdf"),
            "num_lines?": is.count,
            "start_line?": is.count,
            "total_lines?": is.count,
          },
          text_editor_code_execution_create_result: { is_file_update: is.boolean },
          text_editor_code_execution_str_replace_result: {
            "lines?": is.array(is.string),
            "old_start?": is.count,
            "old_lines?": is.count,
            "new_start?": is.count,
            "new_lines?": is.count,
          },
          text_editor_code_execution_tool_result_error: {
            error_code: is.oneOf(
              "invalid_tool_input",
              "unavailable",
              "too_many_requests",
              "execution_time_exceeded",
              "file_not_found",
            ),
            "error_message?": is.string,
          },
        }),
      ),
      "cache_control?": CacheControl,
    },
    tool_search_tool_result: {
      tool_use_id: is.string,
      content: is.tagged({
        tool_search_tool_search_result: {
          tool_references: is.array(
            is.tagged({ tool_reference: { tool_name: is.string, "cache_control?": CacheControl } }),
          ),
        },
        tool_search_tool_result_error: {
          error_code: is.oneOf(
            "invalid_tool_input",
            "unavailable",
            "too_many_requests",
            "execution_time_exceeded",
          ),
          "error_message?": is.string,
        },
      }),
      "cache_control?": CacheControl,
    },
    container_upload: { file_id: is.string, "cache_control?": CacheControl },
    image: {
      source: ImageSource,
      "transformations?": is.object({ "oversized_image?": is.oneOf("downsize", "error") }),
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
      "content?": is.either(
        is.string,
        is.array(
          is.tagged({
            text: {
              text: is.string,
              "citations?": is.array(Citation),
              "cache_control?": CacheControl,
            },
            image: {
              source: ImageSource,
              "transformations?": is.object({ "oversized_image?": is.oneOf("downsize", "error") }),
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
                is.object({
                  tab_id: is.string,
                  title: is.string,
                  url: is.string,
                  "active?": is.boolean,
                }),
              ),
              "state_changes?": is.array(
                is.tagged({
                  tab_opened: { tab_id: is.string },
                  download_started: { download_id: is.string, url: is.string },
                  download_completed: {
                    download_id: is.string,
                    url: is.string,
                    "path?": is.string,
                    "size_bytes?": is.count,
                  },
                  download_failed: { download_id: is.string, url: is.string, "error?": is.string },
                }),
              ),
              "cache_control?": CacheControl,
            },
          }),
        ),
      ),
      "is_error?": is.boolean,
      "status?": is.oneOf("running", "completed", "failed"),
      "toolset_name?": is.string,
      "cache_control?": CacheControl,
    },
    advisor_tool_result: {
      tool_use_id: is.string,
      content: is.mayDrift(
        is.tagged({
          advisor_result: { text: is.string, "stop_reason?": is.string },
          advisor_redacted_result: { encrypted_content: is.string, "stop_reason?": is.string },
          advisor_tool_result_error: {
            error_code: is.oneOf(
              "unavailable",
              "too_many_requests",
              "max_uses_exceeded",
              "prompt_too_long",
              "overloaded",
              "execution_time_exceeded",
              "model_not_found",
            ),
          },
        }),
      ),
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
      "content?": is.either(
        is.string,
        is.array(
          is.tagged({
            text: {
              text: is.string,
              "citations?": is.array(Citation),
              "cache_control?": CacheControl,
            },
            image: {
              source: ImageSource,
              "transformations?": is.object({ "oversized_image?": is.oneOf("downsize", "error") }),
              "cache_control?": CacheControl,
            },
          }),
        ),
      ),
      "is_error?": is.boolean,
      "cache_control?": CacheControl,
    },
    mcp_tool_listing: { mcp_server_name: is.string, tools: is.array(McpTool) },
    compaction: {
      "content?": is.string,
      "encrypted_content?": is.string,
      "signature?": is.string,
      "tool_changes?": is.array(
        is.tagged({
          tool_addition: { tool: AddedTool, "cache_control?": CacheControl },
          tool_removal: { tool: RemovedTool, "cache_control?": CacheControl },
        }),
      ),
      "cache_control?": CacheControl,
    },
    fallback: {
      from: is.object({ model: is.string }),
      to: is.object({ model: is.string }),
      "trigger?": is.tagged({ refusal: { "category?": RefusalCategory } }),
    },
    tool_addition: { tool: AddedTool, "cache_control?": CacheControl },
    tool_removal: { tool: RemovedTool, "cache_control?": CacheControl },
  }))();

export const MessageParam: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged(
    {
      "user assistant": { content: is.either(is.string, is.array(ContentBlockParam)) },
      system: {
        "content?": is.either(
          is.string,
          is.array(
            is.tagged({
              text: {
                text: is.string,
                "citations?": is.array(Citation),
                "cache_control?": CacheControl,
              },
              tool_addition: { tool: AddedTool, "cache_control?": CacheControl },
              tool_removal: { tool: RemovedTool, "cache_control?": CacheControl },
            }),
          ),
        ),
        "clear_at?": is.oneOf("next_user_message", "never"),
        "output_config?": is.object({
          "effort?": is.oneOf("low", "medium", "high", "xhigh", "max"),
        }),
      },
    },
    "role",
  ))();

export const Thinking: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    enabled: {
      budget_tokens: is.count,
      "display?": is.oneOf("summarized", "omitted", "updates", "titles"),
      "block_binding?": is.object({ "prefix_mismatch_behavior?": is.oneOf("error", "drop_block") }),
    },
    adaptive: {
      "display?": is.oneOf("summarized", "omitted", "updates", "titles"),
      "block_binding?": is.object({ "prefix_mismatch_behavior?": is.oneOf("error", "drop_block") }),
    },
    "disabled between_tools": {},
  }))();

export const ToolChoice: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    "auto any": { "disable_parallel_tool_use?": is.boolean },
    tool: { name: is.string, "disable_parallel_tool_use?": is.boolean },
    none: {},
  }))();

export const OutputFormat: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ json_schema: { schema: is.jsonObject } }))();

export const OutputConfig: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({
    "effort?": is.oneOf("low", "medium", "high", "xhigh", "max"),
    "format?": OutputFormat,
    "task_budget?": is.tagged({ tokens: { total: is.count, "remaining?": is.count } }),
  }))();

export const ContainerParam: is.Guard = /* @__PURE__ */ (() =>
  is.either(
    is.string,
    is.object({
      "id?": is.string,
      "skills?": is.array(
        is.tagged({ "anthropic custom": { skill_id: is.string, "version?": is.string } }),
      ),
    }),
  ))();

export const TokenAmount: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ input_tokens: { value: is.count } }))();

export const ContextEdit: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    clear_tool_uses_20250919: {
      "trigger?": is.tagged({ "input_tokens tool_uses": { value: is.count } }),
      "keep?": is.tagged({ tool_uses: { value: is.count } }),
      "clear_at_least?": TokenAmount,
      "clear_tool_inputs?": is.either(is.boolean, is.array(is.string)),
      "exclude_tools?": is.array(is.string),
    },
    clear_thinking_20251015: {
      "keep?": is.either(
        is.literal("all"),
        is.tagged({ thinking_turns: { value: is.count }, all: {} }),
      ),
    },
    compact_20260112: {
      "trigger?": TokenAmount,
      "instructions?": is.string,
      "pause_after_compaction?": is.boolean,
    },
  }))();

export const Compaction: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ summarize: { "instructions?": is.string } }))();

export const McpServer: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    url: {
      name: is.string,
      url: is.string,
      "authorization_token?": is.string,
      "tool_configuration?": is.object({
        "enabled?": is.boolean,
        "allowed_tools?": is.array(is.string),
      }),
    },
  }))();

export const FallbackModel: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({
    model: is.string,
    "max_tokens?": is.count,
    "output_config?": OutputConfig,
    "thinking?": Thinking,
    "speed?": is.oneOf("standard", "fast"),
  }))();

export const ResumptionParam: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ enabled: { "token?": is.string }, disabled: {} }))();

export const Thread: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ create: {}, continue: { previous_message_id: is.string } }))();

export const BillingPolicy: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ billing_policy: { "bill_to?": is.oneOf("self", "user_profile") } }))();

export const MessagesRequest: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({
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
    "service_tier?": is.oneOf("auto", "standard_only"),
    "speed?": is.oneOf("standard", "fast"),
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
      is.object({ token: is.string, "mode?": is.oneOf("strict", "best_effort") }),
    ),
    "resumption?": ResumptionParam,
    "server_timeout_minutes?": is.number,
    "thread?": Thread,
    "billing_policy?": BillingPolicy,
    "output_format?": OutputFormat,
  }))();

export const CloudRequest: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({
    anthropic_version: is.oneOf("bedrock-2023-05-31", "vertex-2023-10-16"),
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
    "service_tier?": is.oneOf("auto", "standard_only"),
    "speed?": is.oneOf("standard", "fast"),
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
      is.object({ token: is.string, "mode?": is.oneOf("strict", "best_effort") }),
    ),
    "resumption?": ResumptionParam,
    "server_timeout_minutes?": is.number,
    "thread?": Thread,
    "billing_policy?": BillingPolicy,
    "output_format?": OutputFormat,
  }))();
