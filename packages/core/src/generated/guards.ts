// Generated from the schemas by `pnpm generate`. Do not edit.

import * as is from "../decode/guard.js";

export const Citation: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    char_location: {
      cited_text: is.string,
      document_index: is.count,
      "document_title?": is.string,
      "file_id?": is.string,
      start_char_index: is.count,
      end_char_index: is.count,
    },
    page_location: {
      cited_text: is.string,
      document_index: is.count,
      "document_title?": is.string,
      "file_id?": is.string,
      start_page_number: is.count,
      end_page_number: is.count,
    },
    content_block_location: {
      cited_text: is.string,
      document_index: is.count,
      "document_title?": is.string,
      "file_id?": is.string,
      start_block_index: is.count,
      end_block_index: is.count,
    },
    web_search_result_location: {
      cited_text: is.string,
      url: is.string,
      "title?": is.string,
      encrypted_index: is.string,
    },
    search_result_location: {
      cited_text: is.string,
      source: is.string,
      "title?": is.string,
      search_result_index: is.count,
      start_block_index: is.count,
      end_block_index: is.count,
    },
  }))();

export const Caller: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    direct: {},
    "code_execution_20250825 code_execution_20260120": { tool_id: is.string },
  }))();

export const CodeOutput: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ code_execution_output: { file_id: is.string } }))();

export const McpTool: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({ name: is.string, input_schema: is.jsonObject, "description?": is.string }))();

export const CacheControl: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ ephemeral: { "ttl?": is.oneOf("5m", "1h") } }))();

export const AllowedCaller: is.Guard = /* @__PURE__ */ (() =>
  is.oneOf(
    "direct",
    "code_execution_20250825",
    "code_execution_20260120",
    "code_execution_20260521",
  ))();

export const UserLocation: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    approximate: {
      "city?": is.string,
      "region?": is.string,
      "country?": is.string,
      "timezone?": is.string,
    },
  }))();

export const UrlSourceTool: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ tool_reference: { name: is.string } }))();

export const ToolUrlSource: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ "all none": {}, "only except": { tools: is.array(UrlSourceTool) } }))();

export const UrlSources: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({
    "client_tool_results?": ToolUrlSource,
    "server_tool_results?": ToolUrlSource,
    "user_input?": is.tagged({ "all none": {} }),
  }))();

export const ToolConfig: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({ "enabled?": is.boolean, "defer_loading?": is.boolean }))();

export const Tool: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged(
    {
      custom: {
        name: is.string,
        "description?": is.string,
        input_schema: is.object({
          type: is.literal("object"),
          "properties?": is.jsonObject,
          "required?": is.array(is.string),
        }),
        "eager_input_streaming?": is.boolean,
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
      },
      bash_20250124: {
        name: is.literal("bash"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
      },
      memory_20250818: {
        name: is.literal("memory"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
      },
      wait_20261101: {
        name: is.literal("wait"),
        "cache_control?": CacheControl,
        "max_wait_seconds?": is.number,
      },
      "code_execution_20250522 code_execution_20250825 code_execution_20260120 code_execution_20260521":
        {
          name: is.literal("code_execution"),
          "cache_control?": CacheControl,
          "strict?": is.boolean,
          "defer_loading?": is.boolean,
          "allowed_callers?": is.array(AllowedCaller),
        },
      text_editor_20250124: {
        name: is.literal("str_replace_editor"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
      },
      text_editor_20250429: {
        name: is.literal("str_replace_based_edit_tool"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
      },
      text_editor_20250728: {
        name: is.literal("str_replace_based_edit_tool"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
        "max_characters?": is.count,
      },
      "web_search_20250305 web_search_20260209": {
        name: is.literal("web_search"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "allowed_domains?": is.array(is.string),
        "blocked_domains?": is.array(is.string),
        "max_uses?": is.count,
        "user_location?": UserLocation,
      },
      web_search_20260318: {
        name: is.literal("web_search"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "allowed_domains?": is.array(is.string),
        "blocked_domains?": is.array(is.string),
        "max_uses?": is.count,
        "user_location?": UserLocation,
        "response_inclusion?": is.oneOf("full", "excluded"),
      },
      "web_fetch_20250910 web_fetch_20260209": {
        name: is.literal("web_fetch"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "allowed_domains?": is.array(is.string),
        "blocked_domains?": is.array(is.string),
        "max_uses?": is.count,
        "max_content_tokens?": is.count,
        "citations?": is.object({ "enabled?": is.boolean }),
        "url_sources?": UrlSources,
      },
      web_fetch_20260309: {
        name: is.literal("web_fetch"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "allowed_domains?": is.array(is.string),
        "blocked_domains?": is.array(is.string),
        "max_uses?": is.count,
        "max_content_tokens?": is.count,
        "citations?": is.object({ "enabled?": is.boolean }),
        "url_sources?": UrlSources,
        "use_cache?": is.boolean,
      },
      web_fetch_20260318: {
        name: is.literal("web_fetch"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "allowed_domains?": is.array(is.string),
        "blocked_domains?": is.array(is.string),
        "max_uses?": is.count,
        "max_content_tokens?": is.count,
        "citations?": is.object({ "enabled?": is.boolean }),
        "url_sources?": UrlSources,
        "use_cache?": is.boolean,
        "response_inclusion?": is.oneOf("full", "excluded"),
      },
      "tool_search_tool_bm25 tool_search_tool_bm25_20251119": {
        name: is.literal("tool_search_tool_bm25"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
      },
      "tool_search_tool_regex tool_search_tool_regex_20251119": {
        name: is.literal("tool_search_tool_regex"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
      },
      "browser_toolset_20260801 computer_toolset_20260801": {
        "cache_control?": CacheControl,
        "configs?": is.record(ToolConfig),
      },
      bash_20241022: {
        name: is.literal("bash"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
      },
      text_editor_20241022: {
        name: is.literal("str_replace_editor"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
      },
      "computer_20241022 computer_20250124": {
        name: is.literal("computer"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
        display_width_px: is.count,
        display_height_px: is.count,
        "display_number?": is.count,
      },
      computer_20251124: {
        name: is.literal("computer"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        "input_examples?": is.array(is.jsonObject),
        display_width_px: is.count,
        display_height_px: is.count,
        "display_number?": is.count,
        "enable_zoom?": is.boolean,
      },
      advisor_20260301: {
        name: is.literal("advisor"),
        "cache_control?": CacheControl,
        "strict?": is.boolean,
        "defer_loading?": is.boolean,
        "allowed_callers?": is.array(AllowedCaller),
        model: is.string,
        "max_uses?": is.count,
        "max_tokens?": is.count,
        "caching?": CacheControl,
      },
      mcp_toolset: {
        "cache_control?": CacheControl,
        "configs?": is.record(ToolConfig),
        mcp_server_name: is.string,
        "default_config?": ToolConfig,
        "tools?": is.array(McpTool),
      },
    },
    "type",
    "custom",
  ))();

export const RefusalCategory: is.Guard = /* @__PURE__ */ (() =>
  is.oneOf(
    "cyber",
    "bio",
    "frontier_llm",
    "reasoning_extraction",
    "general_harms",
    "cryptanalysis",
  ))();

export const ContentBlock: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    text: { text: is.string, "citations?": is.array(Citation) },
    thinking: { thinking: is.string, "signature?": is.string },
    redacted_thinking: { data: is.string },
    tool_use: {
      id: is.string,
      name: is.string,
      input: is.jsonObject,
      "caller?": Caller,
      "toolset_name?": is.string,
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
    },
    web_fetch_tool_result: {
      tool_use_id: is.string,
      content: is.mayDrift(
        is.tagged({
          web_fetch_result: {
            url: is.string,
            "retrieved_at?": is.string,
            content: is.object({
              type: is.literal("document"),
              "title?": is.string,
              "citations?": is.object({ enabled: is.boolean }),
              source: is.tagged({
                base64: { media_type: is.literal("application/pdf"), data: is.string },
                text: { media_type: is.literal("text/plain"), data: is.string },
              }),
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
      ),
      "caller?": Caller,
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
    },
    tool_search_tool_result: {
      tool_use_id: is.string,
      content: is.mayDrift(
        is.tagged({
          tool_search_tool_search_result: {
            tool_references: is.array(is.tagged({ tool_reference: { tool_name: is.string } })),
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
      ),
    },
    container_upload: { file_id: is.string },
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
    },
    mcp_tool_use: { id: is.string, name: is.string, input: is.jsonObject, server_name: is.string },
    mcp_tool_result: {
      tool_use_id: is.string,
      content: is.mayDrift(
        is.either(
          is.string,
          is.array(
            is.tagged({
              text: { text: is.string, "citations?": is.array(Citation) },
              image: {
                source: is.tagged({
                  base64: {
                    media_type: is.oneOf("image/jpeg", "image/png", "image/gif", "image/webp"),
                    data: is.string,
                  },
                }),
              },
            }),
          ),
        ),
      ),
      is_error: is.boolean,
    },
    mcp_tool_listing: { mcp_server_name: is.string, tools: is.array(McpTool) },
    compaction: {
      "content?": is.string,
      "encrypted_content?": is.string,
      "signature?": is.string,
      "tool_changes?": is.array(
        is.tagged({
          tool_addition: {
            tool: is.tagged({
              tool_reference: { name: is.string },
              mcp_tool_reference: { name: is.string, server_name: is.string },
              mcp_toolset_reference: { server_name: is.string },
              tool_definition: { definition: Tool },
            }),
          },
          tool_removal: {
            tool: is.tagged({
              tool_reference: { name: is.string },
              mcp_tool_reference: { name: is.string, server_name: is.string },
              mcp_toolset_reference: { server_name: is.string },
            }),
          },
        }),
      ),
    },
    fallback: {
      from: is.object({ model: is.string }),
      to: is.object({ model: is.string }),
      "trigger?": is.tagged({ refusal: { "category?": RefusalCategory } }),
    },
  }))();

export const StopReason: is.Guard = /* @__PURE__ */ (() =>
  is.oneOf(
    "end_turn",
    "tool_use",
    "stop_sequence",
    "max_tokens",
    "pause_turn",
    "refusal",
    "model_context_window_exceeded",
    "schema_enforcement_failed",
    "server_timeout",
    "compaction",
  ))();

export const Resumption: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({ available: { token: is.string }, unavailable: {} }))();

export const StopDetails: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    refusal: {
      "category?": RefusalCategory,
      "explanation?": is.string,
      "fallback_credit_token?": is.string,
      "fallback_has_prefill_claim?": is.boolean,
      "recommended_model?": is.string,
      "resumption?": is.tagged({ available_on_other_model: { token: is.string }, unavailable: {} }),
    },
    "end_turn tool_use stop_sequence": {},
    "max_tokens pause_turn server_timeout": { resumption: Resumption },
    "model_context_window_exceeded schema_enforcement_failed compaction": {},
  }))();

export const Container: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({
    id: is.string,
    expires_at: is.string,
    "skills?": is.array(
      is.tagged({ "anthropic custom": { skill_id: is.string, version: is.string } }),
    ),
  }))();

export const IncompleteBlock: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    incomplete_text: { text: is.string, "citations?": is.array(Citation) },
    incomplete_thinking: { thinking: is.string },
    incomplete_tool_use: {
      tool_use_id: is.string,
      name: is.string,
      partial_json: is.string,
      "caller?": Caller,
      "toolset_name?": is.string,
    },
    incomplete_server_tool_use: {
      tool_use_id: is.string,
      name: is.string,
      partial_json: is.string,
      "caller?": Caller,
    },
    incomplete_mcp_tool_use: {
      tool_use_id: is.string,
      name: is.string,
      partial_json: is.string,
      server_name: is.string,
    },
  }))();

export const AppliedEdit: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    clear_tool_uses_20250919: { cleared_input_tokens: is.count, cleared_tool_uses: is.count },
    clear_thinking_20251015: { cleared_input_tokens: is.count, cleared_thinking_turns: is.count },
  }))();

export const InputTransformation: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    "thinking_dropped thinking_mismatch_allowed": {
      path: is.string,
      reason: is.oneOf(
        "model_binding_mismatch",
        "prefix_binding_mismatch",
        "organization_binding_mismatch",
        "end_user_binding_mismatch",
      ),
    },
  }))();

export const CacheCreation: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({ "ephemeral_5m_input_tokens?": is.count, "ephemeral_1h_input_tokens?": is.count }))();

export const Usage: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({
    "input_tokens?": is.count,
    "output_tokens?": is.count,
    "cache_creation_input_tokens?": is.count,
    "cache_read_input_tokens?": is.count,
    "cache_creation?": CacheCreation,
    "output_tokens_details?": is.object({ "thinking_tokens?": is.count }),
    "server_tool_use?": is.object({
      "web_search_requests?": is.count,
      "web_fetch_requests?": is.count,
    }),
    "service_tier?": is.oneOf("standard", "priority", "batch"),
    "inference_geo?": is.string,
    "speed?": is.oneOf("standard", "fast"),
    "iterations?": is.array(
      is.tagged({
        message: {
          input_tokens: is.count,
          output_tokens: is.count,
          "cache_creation_input_tokens?": is.count,
          "cache_read_input_tokens?": is.count,
          "cache_creation?": CacheCreation,
          "model?": is.string,
        },
        compaction: {
          input_tokens: is.count,
          output_tokens: is.count,
          "cache_creation_input_tokens?": is.count,
          "cache_read_input_tokens?": is.count,
          "cache_creation?": CacheCreation,
        },
        "advisor_message fallback_message": {
          input_tokens: is.count,
          output_tokens: is.count,
          "cache_creation_input_tokens?": is.count,
          "cache_read_input_tokens?": is.count,
          "cache_creation?": CacheCreation,
          model: is.string,
        },
      }),
    ),
    "fallback_credit?": is.object({
      status: is.tagged({
        redeemed: {},
        not_applied: {
          reason: is.oneOf(
            "body_mismatch",
            "continuation_excluded",
            "continuation_only",
            "expired",
            "invalid_target_model",
            "not_enabled",
            "reprice_unavailable",
            "temporarily_unavailable",
            "variant_fields_present",
            "wrong_organization",
            "wrong_platform",
            "wrong_workspace",
          ),
          "remove_to_redeem?": is.array(is.string),
        },
      }),
    }),
  }))();

export const Message: is.ObjectGuard = /* @__PURE__ */ (() =>
  is.object({
    id: is.string,
    type: is.literal("message"),
    role: is.literal("assistant"),
    model: is.string,
    content: is.array(ContentBlock),
    "stop_reason?": StopReason,
    "stop_sequence?": is.string,
    "stop_details?": StopDetails,
    "container?": Container,
    "diagnostics?": is.object({
      "cache_miss_reason?": is.tagged({
        "model_changed system_changed tools_changed messages_changed": {
          cache_missed_input_tokens: is.count,
        },
        "previous_message_not_found unavailable": {},
      }),
    }),
    "incomplete_content?": is.array(IncompleteBlock),
    "context_management?": is.object({ applied_edits: is.array(AppliedEdit) }),
    "input_transformations?": is.array(InputTransformation),
    "usage?": Usage,
  }))();

export const Delta: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    text_delta: { text: is.string },
    input_json_delta: { partial_json: is.string },
    citations_delta: { citation: Citation },
    thinking_delta: { thinking: is.string, "estimated_tokens?": is.count },
    signature_delta: { signature: is.string },
    compaction_delta: { "content?": is.string, "encrypted_content?": is.string },
  }))();

export const StreamEvent: is.TaggedGuard = /* @__PURE__ */ (() =>
  is.tagged({
    message_start: { message: Message },
    content_block_start: { index: is.count, content_block: ContentBlock },
    content_block_delta: { index: is.count, delta: Delta, "replayed?": is.boolean },
    content_block_stop: { index: is.count, "incomplete?": is.boolean },
    message_delta: {
      delta: is.object({
        "stop_reason?": StopReason,
        "stop_sequence?": is.string,
        "stop_details?": StopDetails,
        "container?": Container,
      }),
      "usage?": Usage,
      "context_management?": is.object({ applied_edits: is.array(AppliedEdit) }),
      "input_transformations?": is.array(InputTransformation),
    },
    "message_stop ping": {},
    error: {
      error: is.mayDrift(
        is.object({
          type: is.oneOf(
            "invalid_request_error",
            "authentication_error",
            "billing_error",
            "permission_error",
            "not_found_error",
            "conflict_error",
            "request_too_large",
            "rate_limit_error",
            "api_error",
            "timeout_error",
            "overloaded_error",
          ),
          message: is.string,
          "details?": is.object({ "error_code?": is.string }),
        }),
      ),
      "request_id?": is.mayDrift(is.string),
    },
  }))();
