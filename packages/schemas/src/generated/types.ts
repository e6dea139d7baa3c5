// Generated from the schemas by `pnpm generate`. Do not edit.

export type Citation =
  | {
      type: "char_location";
      cited_text: string;
      document_index: number;
      document_title?: string | null;
      file_id?: string | null;
      start_char_index: number;
      end_char_index: number;
    }
  | {
      type: "page_location";
      cited_text: string;
      document_index: number;
      document_title?: string | null;
      file_id?: string | null;
      start_page_number: number;
      end_page_number: number;
    }
  | {
      type: "content_block_location";
      cited_text: string;
      document_index: number;
      document_title?: string | null;
      file_id?: string | null;
      start_block_index: number;
      end_block_index: number;
    }
  | {
      type: "web_search_result_location";
      cited_text: string;
      url: string;
      title?: string | null;
      encrypted_index: string;
    }
  | {
      type: "search_result_location";
      cited_text: string;
      source: string;
      title?: string | null;
      search_result_index: number;
      start_block_index: number;
      end_block_index: number;
    };

export type Caller =
  | { type: "direct" }
  | { type: "code_execution_20250825"; tool_id: string }
  | { type: "code_execution_20260120"; tool_id: string };

export type WebSearchResult = {
  type: "web_search_result";
  url: string;
  title: string;
  encrypted_content: string;
  page_age?: string | null;
};

export type WebSearchError = {
  type: "web_search_tool_result_error";
  error_code:
    | "invalid_tool_input"
    | "unavailable"
    | "too_many_requests"
    | "max_uses_exceeded"
    | "query_too_long"
    | "request_too_large";
};

export type WebSearchContent = WebSearchResult[] | WebSearchError;

export type FetchedSource =
  | { type: "base64"; media_type: "application/pdf"; data: string }
  | { type: "text"; media_type: "text/plain"; data: string };

export type FetchedDocument = {
  type: "document";
  title?: string | null;
  citations?: { enabled: boolean } | null;
  source: FetchedSource;
};

export type WebFetchContent =
  | {
      type: "web_fetch_result";
      url: string;
      retrieved_at?: string | null;
      content: FetchedDocument;
    }
  | {
      type: "web_fetch_tool_result_error";
      error_code:
        | "invalid_tool_input"
        | "unavailable"
        | "too_many_requests"
        | "max_uses_exceeded"
        | "url_too_long"
        | "url_not_allowed"
        | "url_not_in_prior_context"
        | "url_not_accessible"
        | "unsupported_content_type"
        | "content_too_large";
    };

export type CodeOutput = { type: "code_execution_output"; file_id: string };

export type CodeExecutionContent =
  | {
      type: "code_execution_result";
      stdout: string;
      stderr: string;
      return_code: number;
      content: CodeOutput[];
    }
  | {
      type: "encrypted_code_execution_result";
      encrypted_stdout: string;
      stderr: string;
      return_code: number;
      content: CodeOutput[];
    }
  | {
      type: "code_execution_tool_result_error";
      error_code:
        | "invalid_tool_input"
        | "unavailable"
        | "too_many_requests"
        | "execution_time_exceeded";
    };

export type BashOutput = { type: "bash_code_execution_output"; file_id: string };

export type BashContent =
  | {
      type: "bash_code_execution_result";
      stdout: string;
      stderr: string;
      return_code: number;
      content: BashOutput[];
    }
  | {
      type: "bash_code_execution_tool_result_error";
      error_code:
        | "invalid_tool_input"
        | "unavailable"
        | "too_many_requests"
        | "execution_time_exceeded"
        | "output_file_too_large";
    };

export type TextEditorContent =
  | {
      type: "text_editor_code_execution_view_result";
      content: string;
      file_type: "text" | "image" | "pdf";
      num_lines?: number | null;
      start_line?: number | null;
      total_lines?: number | null;
    }
  | { type: "text_editor_code_execution_create_result"; is_file_update: boolean }
  | {
      type: "text_editor_code_execution_str_replace_result";
      lines?: string[] | null;
      old_start?: number | null;
      old_lines?: number | null;
      new_start?: number | null;
      new_lines?: number | null;
    }
  | {
      type: "text_editor_code_execution_tool_result_error";
      error_code:
        | "invalid_tool_input"
        | "unavailable"
        | "too_many_requests"
        | "execution_time_exceeded"
        | "file_not_found";
      error_message?: string | null;
    };

export type FoundTool = { type: "tool_reference"; tool_name: string };

export type ToolSearchContent =
  | { type: "tool_search_tool_search_result"; tool_references: FoundTool[] }
  | {
      type: "tool_search_tool_result_error";
      error_code:
        | "invalid_tool_input"
        | "unavailable"
        | "too_many_requests"
        | "execution_time_exceeded";
      error_message?: string | null;
    };

export type AdvisorContent =
  | { type: "advisor_result"; text: string; stop_reason?: string | null }
  | { type: "advisor_redacted_result"; encrypted_content: string; stop_reason?: string | null }
  | {
      type: "advisor_tool_result_error";
      error_code:
        | "unavailable"
        | "too_many_requests"
        | "max_uses_exceeded"
        | "prompt_too_long"
        | "overloaded"
        | "execution_time_exceeded"
        | "model_not_found";
    };

export type McpImageSource = {
  type: "base64";
  media_type: "image/jpeg" | "image/png" | "image/gif" | "image/webp";
  data: string;
};

export type McpResultPart =
  | { type: "text"; text: string; citations?: Citation[] | null }
  | { type: "image"; source: McpImageSource };

export type McpContent = string | McpResultPart[];

export type McpTool = {
  name: string;
  input_schema: Record<string, unknown>;
  description?: string | null;
};

export type CacheControl = { type: "ephemeral"; ttl?: "5m" | "1h" };

export type AllowedCaller =
  | "direct"
  | "code_execution_20250825"
  | "code_execution_20260120"
  | "code_execution_20260521";

export type UserLocation = {
  type: "approximate";
  city?: string | null;
  region?: string | null;
  country?: string | null;
  timezone?: string | null;
};

export type UrlSourceTool = { type: "tool_reference"; name: string };

export type ToolUrlSource =
  | { type: "all" }
  | { type: "none" }
  | { type: "only"; tools: UrlSourceTool[] }
  | { type: "except"; tools: UrlSourceTool[] };

export type UserUrlSource = { type: "all" } | { type: "none" };

export type UrlSources = {
  client_tool_results?: ToolUrlSource;
  server_tool_results?: ToolUrlSource;
  user_input?: UserUrlSource;
};

export type ToolConfig = { enabled?: boolean; defer_loading?: boolean };

export type Tool =
  | {
      type?: "custom" | null;
      name: string;
      description?: string;
      input_schema: {
        type: "object";
        properties?: Record<string, unknown> | null;
        required?: string[] | null;
      };
      eager_input_streaming?: boolean | null;
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
    }
  | {
      type: "bash_20250124";
      name: "bash";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
    }
  | {
      type: "memory_20250818";
      name: "memory";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
    }
  | {
      type: "wait_20261101";
      name: "wait";
      cache_control?: CacheControl | null;
      max_wait_seconds?: number;
    }
  | {
      type: "code_execution_20250522";
      name: "code_execution";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
    }
  | {
      type: "code_execution_20250825";
      name: "code_execution";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
    }
  | {
      type: "code_execution_20260120";
      name: "code_execution";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
    }
  | {
      type: "code_execution_20260521";
      name: "code_execution";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
    }
  | {
      type: "text_editor_20250124";
      name: "str_replace_editor";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
    }
  | {
      type: "text_editor_20250429";
      name: "str_replace_based_edit_tool";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
    }
  | {
      type: "text_editor_20250728";
      name: "str_replace_based_edit_tool";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
      max_characters?: number | null;
    }
  | {
      type: "web_search_20250305";
      name: "web_search";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      allowed_domains?: string[] | null;
      blocked_domains?: string[] | null;
      max_uses?: number | null;
      user_location?: UserLocation | null;
    }
  | {
      type: "web_search_20260209";
      name: "web_search";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      allowed_domains?: string[] | null;
      blocked_domains?: string[] | null;
      max_uses?: number | null;
      user_location?: UserLocation | null;
    }
  | {
      type: "web_search_20260318";
      name: "web_search";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      allowed_domains?: string[] | null;
      blocked_domains?: string[] | null;
      max_uses?: number | null;
      user_location?: UserLocation | null;
      response_inclusion?: "full" | "excluded";
    }
  | {
      type: "web_fetch_20250910";
      name: "web_fetch";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      allowed_domains?: string[] | null;
      blocked_domains?: string[] | null;
      max_uses?: number | null;
      max_content_tokens?: number | null;
      citations?: { enabled?: boolean } | null;
      url_sources?: UrlSources | null;
    }
  | {
      type: "web_fetch_20260209";
      name: "web_fetch";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      allowed_domains?: string[] | null;
      blocked_domains?: string[] | null;
      max_uses?: number | null;
      max_content_tokens?: number | null;
      citations?: { enabled?: boolean } | null;
      url_sources?: UrlSources | null;
    }
  | {
      type: "web_fetch_20260309";
      name: "web_fetch";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      allowed_domains?: string[] | null;
      blocked_domains?: string[] | null;
      max_uses?: number | null;
      max_content_tokens?: number | null;
      citations?: { enabled?: boolean } | null;
      url_sources?: UrlSources | null;
      use_cache?: boolean;
    }
  | {
      type: "web_fetch_20260318";
      name: "web_fetch";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      allowed_domains?: string[] | null;
      blocked_domains?: string[] | null;
      max_uses?: number | null;
      max_content_tokens?: number | null;
      citations?: { enabled?: boolean } | null;
      url_sources?: UrlSources | null;
      use_cache?: boolean;
      response_inclusion?: "full" | "excluded";
    }
  | {
      type: "tool_search_tool_bm25";
      name: "tool_search_tool_bm25";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
    }
  | {
      type: "tool_search_tool_bm25_20251119";
      name: "tool_search_tool_bm25";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
    }
  | {
      type: "tool_search_tool_regex";
      name: "tool_search_tool_regex";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
    }
  | {
      type: "tool_search_tool_regex_20251119";
      name: "tool_search_tool_regex";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
    }
  | {
      type: "browser_toolset_20260801";
      cache_control?: CacheControl | null;
      configs?: Record<string, ToolConfig> | null;
    }
  | {
      type: "computer_toolset_20260801";
      cache_control?: CacheControl | null;
      configs?: Record<string, ToolConfig> | null;
    }
  | {
      type: "bash_20241022";
      name: "bash";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
    }
  | {
      type: "text_editor_20241022";
      name: "str_replace_editor";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
    }
  | {
      type: "computer_20241022";
      name: "computer";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
      display_width_px: number;
      display_height_px: number;
      display_number?: number | null;
    }
  | {
      type: "computer_20250124";
      name: "computer";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
      display_width_px: number;
      display_height_px: number;
      display_number?: number | null;
    }
  | {
      type: "computer_20251124";
      name: "computer";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      input_examples?: Record<string, unknown>[];
      display_width_px: number;
      display_height_px: number;
      display_number?: number | null;
      enable_zoom?: boolean;
    }
  | {
      type: "advisor_20260301";
      name: "advisor";
      cache_control?: CacheControl | null;
      strict?: boolean;
      defer_loading?: boolean;
      allowed_callers?: AllowedCaller[];
      model: string;
      max_uses?: number | null;
      max_tokens?: number | null;
      caching?: CacheControl | null;
    }
  | {
      type: "mcp_toolset";
      cache_control?: CacheControl | null;
      configs?: Record<string, ToolConfig> | null;
      mcp_server_name: string;
      default_config?: ToolConfig;
      tools?: McpTool[] | null;
    };

export type AddedTool =
  | { type: "tool_reference"; name: string }
  | { type: "mcp_tool_reference"; name: string; server_name: string }
  | { type: "mcp_toolset_reference"; server_name: string }
  | { type: "tool_definition"; definition: Tool };

export type RemovedTool =
  | { type: "tool_reference"; name: string }
  | { type: "mcp_tool_reference"; name: string; server_name: string }
  | { type: "mcp_toolset_reference"; server_name: string };

export type ToolChange =
  | { type: "tool_addition"; tool: AddedTool }
  | { type: "tool_removal"; tool: RemovedTool };

export type RefusalCategory =
  | "cyber"
  | "bio"
  | "frontier_llm"
  | "reasoning_extraction"
  | "general_harms"
  | "cryptanalysis";

export type FallbackTrigger = { type: "refusal"; category?: RefusalCategory | null };

export type ContentBlock =
  | { type: "text"; text: string; citations?: Citation[] | null }
  | { type: "thinking"; thinking: string; signature?: string | null }
  | { type: "redacted_thinking"; data: string }
  | {
      type: "tool_use";
      id: string;
      name: string;
      input: Record<string, unknown>;
      caller?: Caller | null;
      toolset_name?: string | null;
    }
  | {
      type: "server_tool_use";
      id: string;
      name:
        | "web_search"
        | "web_fetch"
        | "code_execution"
        | "bash_code_execution"
        | "text_editor_code_execution"
        | "tool_search_tool_regex"
        | "tool_search_tool_bm25"
        | "advisor";
      input: Record<string, unknown>;
      caller?: Caller | null;
    }
  | {
      type: "web_search_tool_result";
      tool_use_id: string;
      content: WebSearchContent;
      caller?: Caller | null;
    }
  | {
      type: "web_fetch_tool_result";
      tool_use_id: string;
      content: WebFetchContent;
      caller?: Caller | null;
    }
  | { type: "code_execution_tool_result"; tool_use_id: string; content: CodeExecutionContent }
  | { type: "bash_code_execution_tool_result"; tool_use_id: string; content: BashContent }
  | {
      type: "text_editor_code_execution_tool_result";
      tool_use_id: string;
      content: TextEditorContent;
    }
  | { type: "tool_search_tool_result"; tool_use_id: string; content: ToolSearchContent }
  | { type: "container_upload"; file_id: string }
  | { type: "advisor_tool_result"; tool_use_id: string; content: AdvisorContent }
  | {
      type: "mcp_tool_use";
      id: string;
      name: string;
      input: Record<string, unknown>;
      server_name: string;
    }
  | { type: "mcp_tool_result"; tool_use_id: string; content: McpContent; is_error: boolean }
  | { type: "mcp_tool_listing"; mcp_server_name: string; tools: McpTool[] }
  | {
      type: "compaction";
      content?: string | null;
      encrypted_content?: string | null;
      signature?: string | null;
      tool_changes?: ToolChange[] | null;
    }
  | {
      type: "fallback";
      from: { model: string };
      to: { model: string };
      trigger?: FallbackTrigger | null;
    };

export type StopReason =
  | "end_turn"
  | "tool_use"
  | "stop_sequence"
  | "max_tokens"
  | "pause_turn"
  | "refusal"
  | "model_context_window_exceeded"
  | "schema_enforcement_failed"
  | "server_timeout"
  | "compaction";

export type RefusalResumption =
  | { type: "available_on_other_model"; token: string }
  | { type: "unavailable" };

export type Resumption = { type: "available"; token: string } | { type: "unavailable" };

export type StopDetails =
  | {
      type: "refusal";
      category?: RefusalCategory | null;
      explanation?: string | null;
      fallback_credit_token?: string | null;
      fallback_has_prefill_claim?: boolean | null;
      recommended_model?: string | null;
      resumption?: RefusalResumption | null;
    }
  | { type: "end_turn" }
  | { type: "tool_use" }
  | { type: "stop_sequence" }
  | { type: "max_tokens"; resumption: Resumption }
  | { type: "pause_turn"; resumption: Resumption }
  | { type: "server_timeout"; resumption: Resumption }
  | { type: "model_context_window_exceeded" }
  | { type: "schema_enforcement_failed" }
  | { type: "compaction" };

export type Skill =
  | { type: "anthropic"; skill_id: string; version: string }
  | { type: "custom"; skill_id: string; version: string };

export type Container = { id: string; expires_at: string; skills?: Skill[] | null };

export type CacheMissReason =
  | { type: "model_changed"; cache_missed_input_tokens: number }
  | { type: "system_changed"; cache_missed_input_tokens: number }
  | { type: "tools_changed"; cache_missed_input_tokens: number }
  | { type: "messages_changed"; cache_missed_input_tokens: number }
  | { type: "previous_message_not_found" }
  | { type: "unavailable" };

export type IncompleteBlock =
  | { type: "incomplete_text"; text: string; citations?: Citation[] | null }
  | { type: "incomplete_thinking"; thinking: string }
  | {
      type: "incomplete_tool_use";
      tool_use_id: string;
      name: string;
      partial_json: string;
      caller?: Caller | null;
      toolset_name?: string | null;
    }
  | {
      type: "incomplete_server_tool_use";
      tool_use_id: string;
      name: string;
      partial_json: string;
      caller?: Caller | null;
    }
  | {
      type: "incomplete_mcp_tool_use";
      tool_use_id: string;
      name: string;
      partial_json: string;
      server_name: string;
    };

export type AppliedEdit =
  | { type: "clear_tool_uses_20250919"; cleared_input_tokens: number; cleared_tool_uses: number }
  | {
      type: "clear_thinking_20251015";
      cleared_input_tokens: number;
      cleared_thinking_turns: number;
    };

export type InputTransformation =
  | {
      type: "thinking_dropped";
      path: string;
      reason:
        | "model_binding_mismatch"
        | "prefix_binding_mismatch"
        | "organization_binding_mismatch"
        | "end_user_binding_mismatch";
    }
  | {
      type: "thinking_mismatch_allowed";
      path: string;
      reason:
        | "model_binding_mismatch"
        | "prefix_binding_mismatch"
        | "organization_binding_mismatch"
        | "end_user_binding_mismatch";
    };

export type CacheCreation = {
  ephemeral_5m_input_tokens?: number | null;
  ephemeral_1h_input_tokens?: number | null;
};

export type Iteration =
  | {
      type: "message";
      input_tokens: number;
      output_tokens: number;
      cache_creation_input_tokens?: number | null;
      cache_read_input_tokens?: number | null;
      cache_creation?: CacheCreation | null;
      model?: string | null;
    }
  | {
      type: "compaction";
      input_tokens: number;
      output_tokens: number;
      cache_creation_input_tokens?: number | null;
      cache_read_input_tokens?: number | null;
      cache_creation?: CacheCreation | null;
    }
  | {
      type: "advisor_message";
      input_tokens: number;
      output_tokens: number;
      cache_creation_input_tokens?: number | null;
      cache_read_input_tokens?: number | null;
      cache_creation?: CacheCreation | null;
      model: string;
    }
  | {
      type: "fallback_message";
      input_tokens: number;
      output_tokens: number;
      cache_creation_input_tokens?: number | null;
      cache_read_input_tokens?: number | null;
      cache_creation?: CacheCreation | null;
      model: string;
    };

export type FallbackCreditStatus =
  | { type: "redeemed" }
  | {
      type: "not_applied";
      reason:
        | "body_mismatch"
        | "continuation_excluded"
        | "continuation_only"
        | "expired"
        | "invalid_target_model"
        | "not_enabled"
        | "reprice_unavailable"
        | "temporarily_unavailable"
        | "variant_fields_present"
        | "wrong_organization"
        | "wrong_platform"
        | "wrong_workspace";
      remove_to_redeem?: string[] | null;
    };

export type Usage = {
  input_tokens?: number | null;
  output_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  cache_creation?: CacheCreation | null;
  output_tokens_details?: { thinking_tokens?: number | null } | null;
  server_tool_use?: {
    web_search_requests?: number | null;
    web_fetch_requests?: number | null;
  } | null;
  service_tier?: "standard" | "priority" | "batch" | null;
  inference_geo?: string | null;
  speed?: "standard" | "fast" | null;
  iterations?: Iteration[] | null;
  fallback_credit?: { status: FallbackCreditStatus } | null;
};

export type Message = {
  id: string;
  type: "message";
  role: "assistant";
  model: string;
  content: ContentBlock[];
  stop_reason?: StopReason | null;
  stop_sequence?: string | null;
  stop_details?: StopDetails | null;
  container?: Container | null;
  diagnostics?: { cache_miss_reason?: CacheMissReason | null } | null;
  incomplete_content?: IncompleteBlock[] | null;
  context_management?: { applied_edits: AppliedEdit[] } | null;
  input_transformations?: InputTransformation[] | null;
  usage?: Usage | null;
};

export type Delta =
  | { type: "text_delta"; text: string }
  | { type: "input_json_delta"; partial_json: string }
  | { type: "citations_delta"; citation: Citation }
  | { type: "thinking_delta"; thinking: string; estimated_tokens?: number | null }
  | { type: "signature_delta"; signature: string }
  | { type: "compaction_delta"; content?: string | null; encrypted_content?: string | null };

export type ApiError = {
  type:
    | "invalid_request_error"
    | "authentication_error"
    | "billing_error"
    | "permission_error"
    | "not_found_error"
    | "conflict_error"
    | "request_too_large"
    | "rate_limit_error"
    | "api_error"
    | "timeout_error"
    | "overloaded_error";
  message: string;
  details?: { error_code?: string | null } | null;
};

export type StreamEvent =
  | { type: "message_start"; message: Message }
  | { type: "content_block_start"; index: number; content_block: ContentBlock }
  | { type: "content_block_delta"; index: number; delta: Delta; replayed?: boolean | null }
  | { type: "content_block_stop"; index: number; incomplete?: boolean | null }
  | {
      type: "message_delta";
      delta: {
        stop_reason?: StopReason | null;
        stop_sequence?: string | null;
        stop_details?: StopDetails | null;
        container?: Container | null;
      };
      usage?: Usage | null;
      context_management?: { applied_edits: AppliedEdit[] } | null;
      input_transformations?: InputTransformation[] | null;
    }
  | { type: "message_stop" }
  | { type: "ping" }
  | { type: "error"; error: ApiError; request_id?: string | null };

export type ErrorBody = { type: "error"; error: ApiError; request_id?: string | null };

export type ImageSource =
  | {
      type: "base64";
      media_type: "image/jpeg" | "image/png" | "image/gif" | "image/webp";
      data: string;
    }
  | { type: "url"; url: string }
  | { type: "file"; file_id: string };

export type DocumentPart =
  | {
      type: "text";
      text: string;
      citations?: Citation[] | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "image";
      source: ImageSource;
      transformations?: { oversized_image?: "downsize" | "error" } | null;
      cache_control?: CacheControl | null;
    };

export type DocumentSource =
  | { type: "base64"; media_type: "application/pdf"; data: string }
  | { type: "text"; media_type: "text/plain"; data: string }
  | { type: "content"; content: string | DocumentPart[] }
  | { type: "url"; url: string }
  | { type: "file"; file_id: string };

export type WebFetchParam =
  | {
      type: "web_fetch_result";
      url: string;
      retrieved_at?: string | null;
      content: {
        type: "document";
        source: DocumentSource;
        title?: string | null;
        context?: string | null;
        citations?: { enabled?: boolean } | null;
        cache_control?: CacheControl | null;
      };
    }
  | {
      type: "web_fetch_tool_result_error";
      error_code:
        | "invalid_tool_input"
        | "unavailable"
        | "too_many_requests"
        | "max_uses_exceeded"
        | "url_too_long"
        | "url_not_allowed"
        | "url_not_in_prior_context"
        | "url_not_accessible"
        | "unsupported_content_type"
        | "content_too_large";
    };

export type FoundToolParam = {
  type: "tool_reference";
  tool_name: string;
  cache_control?: CacheControl | null;
};

export type ToolSearchParam =
  | { type: "tool_search_tool_search_result"; tool_references: FoundToolParam[] }
  | {
      type: "tool_search_tool_result_error";
      error_code:
        | "invalid_tool_input"
        | "unavailable"
        | "too_many_requests"
        | "execution_time_exceeded";
      error_message?: string | null;
    };

export type TextParam = {
  type: "text";
  text: string;
  citations?: Citation[] | null;
  cache_control?: CacheControl | null;
};

export type BrowserChange =
  | { type: "tab_opened"; tab_id: string }
  | { type: "download_started"; download_id: string; url: string }
  | {
      type: "download_completed";
      download_id: string;
      url: string;
      path?: string | null;
      size_bytes?: number | null;
    }
  | { type: "download_failed"; download_id: string; url: string; error?: string | null };

export type ToolResultPart =
  | {
      type: "text";
      text: string;
      citations?: Citation[] | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "image";
      source: ImageSource;
      transformations?: { oversized_image?: "downsize" | "error" } | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "document";
      source: DocumentSource;
      title?: string | null;
      context?: string | null;
      citations?: { enabled?: boolean } | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "search_result";
      source: string;
      title: string;
      content: TextParam[];
      citations?: { enabled?: boolean };
      cache_control?: CacheControl | null;
    }
  | { type: "tool_reference"; tool_name: string; cache_control?: CacheControl | null }
  | {
      type: "browser_state";
      tabs: { tab_id: string; title: string; url: string; active?: boolean }[];
      state_changes?: BrowserChange[] | null;
      cache_control?: CacheControl | null;
    };

export type McpPartParam =
  | {
      type: "text";
      text: string;
      citations?: Citation[] | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "image";
      source: ImageSource;
      transformations?: { oversized_image?: "downsize" | "error" } | null;
      cache_control?: CacheControl | null;
    };

export type ToolChangeParam =
  | { type: "tool_addition"; tool: AddedTool; cache_control?: CacheControl | null }
  | { type: "tool_removal"; tool: RemovedTool; cache_control?: CacheControl | null };

export type ContentBlockParam =
  | {
      type: "text";
      text: string;
      citations?: Citation[] | null;
      cache_control?: CacheControl | null;
    }
  | { type: "thinking"; thinking: string; signature?: string | null }
  | { type: "redacted_thinking"; data: string }
  | {
      type: "tool_use";
      id: string;
      name: string;
      input: Record<string, unknown>;
      caller?: Caller | null;
      toolset_name?: string | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "server_tool_use";
      id: string;
      name:
        | "web_search"
        | "web_fetch"
        | "code_execution"
        | "bash_code_execution"
        | "text_editor_code_execution"
        | "tool_search_tool_regex"
        | "tool_search_tool_bm25"
        | "advisor";
      input: Record<string, unknown>;
      caller?: Caller | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "web_search_tool_result";
      tool_use_id: string;
      content: WebSearchContent;
      caller?: Caller | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "web_fetch_tool_result";
      tool_use_id: string;
      content: WebFetchParam;
      caller?: Caller | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "code_execution_tool_result";
      tool_use_id: string;
      content: CodeExecutionContent;
      cache_control?: CacheControl | null;
    }
  | {
      type: "bash_code_execution_tool_result";
      tool_use_id: string;
      content: BashContent;
      cache_control?: CacheControl | null;
    }
  | {
      type: "text_editor_code_execution_tool_result";
      tool_use_id: string;
      content: TextEditorContent;
      cache_control?: CacheControl | null;
    }
  | {
      type: "tool_search_tool_result";
      tool_use_id: string;
      content: ToolSearchParam;
      cache_control?: CacheControl | null;
    }
  | { type: "container_upload"; file_id: string; cache_control?: CacheControl | null }
  | {
      type: "image";
      source: ImageSource;
      transformations?: { oversized_image?: "downsize" | "error" } | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "document";
      source: DocumentSource;
      title?: string | null;
      context?: string | null;
      citations?: { enabled?: boolean } | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "search_result";
      source: string;
      title: string;
      content: TextParam[];
      citations?: { enabled?: boolean };
      cache_control?: CacheControl | null;
    }
  | {
      type: "tool_result";
      tool_use_id: string;
      content?: string | ToolResultPart[];
      is_error?: boolean;
      status?: "running" | "completed" | "failed";
      toolset_name?: string | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "advisor_tool_result";
      tool_use_id: string;
      content: AdvisorContent;
      cache_control?: CacheControl | null;
    }
  | {
      type: "mcp_tool_use";
      id: string;
      name: string;
      input: Record<string, unknown>;
      server_name: string;
      cache_control?: CacheControl | null;
    }
  | {
      type: "mcp_tool_result";
      tool_use_id: string;
      content?: string | McpPartParam[];
      is_error?: boolean;
      cache_control?: CacheControl | null;
    }
  | { type: "mcp_tool_listing"; mcp_server_name: string; tools: McpTool[] }
  | {
      type: "compaction";
      content?: string | null;
      encrypted_content?: string | null;
      signature?: string | null;
      tool_changes?: ToolChangeParam[] | null;
      cache_control?: CacheControl | null;
    }
  | {
      type: "fallback";
      from: { model: string };
      to: { model: string };
      trigger?: FallbackTrigger | null;
    }
  | { type: "tool_addition"; tool: AddedTool; cache_control?: CacheControl | null }
  | { type: "tool_removal"; tool: RemovedTool; cache_control?: CacheControl | null };

export type SystemPart =
  | {
      type: "text";
      text: string;
      citations?: Citation[] | null;
      cache_control?: CacheControl | null;
    }
  | { type: "tool_addition"; tool: AddedTool; cache_control?: CacheControl | null }
  | { type: "tool_removal"; tool: RemovedTool; cache_control?: CacheControl | null };

export type MessageParam =
  | { role: "user"; content: string | ContentBlockParam[] }
  | { role: "assistant"; content: string | ContentBlockParam[] }
  | {
      role: "system";
      content?: string | SystemPart[];
      clear_at?: "next_user_message" | "never" | null;
      output_config?: { effort?: "low" | "medium" | "high" | "xhigh" | "max" | null } | null;
    };

export type Thinking =
  | {
      type: "enabled";
      budget_tokens: number;
      display?: "summarized" | "omitted" | "updates" | "titles" | null;
      block_binding?: { prefix_mismatch_behavior?: "error" | "drop_block" | null } | null;
    }
  | {
      type: "adaptive";
      display?: "summarized" | "omitted" | "updates" | "titles" | null;
      block_binding?: { prefix_mismatch_behavior?: "error" | "drop_block" | null } | null;
    }
  | { type: "disabled" }
  | { type: "between_tools" };

export type ToolChoice =
  | { type: "auto"; disable_parallel_tool_use?: boolean }
  | { type: "any"; disable_parallel_tool_use?: boolean }
  | { type: "tool"; name: string; disable_parallel_tool_use?: boolean }
  | { type: "none" };

export type OutputFormat = { type: "json_schema"; schema: Record<string, unknown> };

export type TaskBudget = { type: "tokens"; total: number; remaining?: number | null };

export type OutputConfig = {
  effort?: "low" | "medium" | "high" | "xhigh" | "max" | null;
  format?: OutputFormat | null;
  task_budget?: TaskBudget | null;
};

export type SkillParam =
  | { type: "anthropic"; skill_id: string; version?: string }
  | { type: "custom"; skill_id: string; version?: string };

export type ContainerParam = string | { id?: string | null; skills?: SkillParam[] | null };

export type ClearTrigger =
  | { type: "input_tokens"; value: number }
  | { type: "tool_uses"; value: number };

export type KeptToolUses = { type: "tool_uses"; value: number };

export type TokenAmount = { type: "input_tokens"; value: number };

export type KeptThinking = { type: "thinking_turns"; value: number } | { type: "all" };

export type ContextEdit =
  | {
      type: "clear_tool_uses_20250919";
      trigger?: ClearTrigger;
      keep?: KeptToolUses;
      clear_at_least?: TokenAmount | null;
      clear_tool_inputs?: boolean | string[] | null;
      exclude_tools?: string[] | null;
    }
  | { type: "clear_thinking_20251015"; keep?: "all" | KeptThinking }
  | {
      type: "compact_20260112";
      trigger?: TokenAmount | null;
      instructions?: string | null;
      pause_after_compaction?: boolean;
    };

export type Compaction = { type: "summarize"; instructions?: string | null };

export type McpServer = {
  type: "url";
  name: string;
  url: string;
  authorization_token?: string | null;
  tool_configuration?: { enabled?: boolean | null; allowed_tools?: string[] | null } | null;
};

export type FallbackModel = {
  model: string;
  max_tokens?: number | null;
  output_config?: OutputConfig | null;
  thinking?: Thinking | null;
  speed?: "standard" | "fast" | null;
};

export type ResumptionParam = { type: "enabled"; token?: string | null } | { type: "disabled" };

export type Thread = { type: "create" } | { type: "continue"; previous_message_id: string };

export type BillingPolicy = { type: "billing_policy"; bill_to?: "self" | "user_profile" };

export type MessagesRequest = {
  model: string;
  max_tokens: number;
  messages: MessageParam[];
  system?: string | TextParam[];
  stream?: boolean;
  stop_sequences?: string[];
  temperature?: number;
  top_p?: number;
  top_k?: number;
  thinking?: Thinking;
  tools?: Tool[];
  tool_choice?: ToolChoice;
  output_config?: OutputConfig;
  metadata?: { user_id?: string | null };
  service_tier?: "auto" | "standard_only";
  speed?: "standard" | "fast" | null;
  inference_geo?: string | null;
  diagnostics?: { previous_message_id?: string | null } | null;
  container?: ContainerParam | null;
  cache_control?: CacheControl | null;
  context_management?: { edits?: ContextEdit[] } | null;
  compaction?: Compaction | null;
  mcp_servers?: McpServer[];
  fallbacks?: "default" | FallbackModel[] | null;
  fallback_credit_token?: string | { token: string; mode?: "strict" | "best_effort" } | null;
  resumption?: ResumptionParam | null;
  server_timeout_minutes?: number | null;
  thread?: Thread | null;
  billing_policy?: BillingPolicy | null;
  output_format?: OutputFormat | null;
};

export type CloudRequest = {
  anthropic_version: "bedrock-2023-05-31" | "vertex-2023-10-16";
  anthropic_beta?: string[];
  model?: string;
  max_tokens: number;
  messages: MessageParam[];
  system?: string | TextParam[];
  stream?: boolean;
  stop_sequences?: string[];
  temperature?: number;
  top_p?: number;
  top_k?: number;
  thinking?: Thinking;
  tools?: Tool[];
  tool_choice?: ToolChoice;
  output_config?: OutputConfig;
  metadata?: { user_id?: string | null };
  service_tier?: "auto" | "standard_only";
  speed?: "standard" | "fast" | null;
  inference_geo?: string | null;
  diagnostics?: { previous_message_id?: string | null } | null;
  container?: ContainerParam | null;
  cache_control?: CacheControl | null;
  context_management?: { edits?: ContextEdit[] } | null;
  compaction?: Compaction | null;
  mcp_servers?: McpServer[];
  fallbacks?: "default" | FallbackModel[] | null;
  fallback_credit_token?: string | { token: string; mode?: "strict" | "best_effort" } | null;
  resumption?: ResumptionParam | null;
  server_timeout_minutes?: number | null;
  thread?: Thread | null;
  billing_policy?: BillingPolicy | null;
  output_format?: OutputFormat | null;
};

export interface WireTypes {
  Citation: Citation;
  Caller: Caller;
  WebSearchResult: WebSearchResult;
  WebSearchError: WebSearchError;
  WebSearchContent: WebSearchContent;
  FetchedSource: FetchedSource;
  FetchedDocument: FetchedDocument;
  WebFetchContent: WebFetchContent;
  CodeOutput: CodeOutput;
  CodeExecutionContent: CodeExecutionContent;
  BashOutput: BashOutput;
  BashContent: BashContent;
  TextEditorContent: TextEditorContent;
  FoundTool: FoundTool;
  ToolSearchContent: ToolSearchContent;
  AdvisorContent: AdvisorContent;
  McpImageSource: McpImageSource;
  McpResultPart: McpResultPart;
  McpContent: McpContent;
  McpTool: McpTool;
  CacheControl: CacheControl;
  AllowedCaller: AllowedCaller;
  UserLocation: UserLocation;
  UrlSourceTool: UrlSourceTool;
  ToolUrlSource: ToolUrlSource;
  UserUrlSource: UserUrlSource;
  UrlSources: UrlSources;
  ToolConfig: ToolConfig;
  Tool: Tool;
  AddedTool: AddedTool;
  RemovedTool: RemovedTool;
  ToolChange: ToolChange;
  RefusalCategory: RefusalCategory;
  FallbackTrigger: FallbackTrigger;
  ContentBlock: ContentBlock;
  StopReason: StopReason;
  RefusalResumption: RefusalResumption;
  Resumption: Resumption;
  StopDetails: StopDetails;
  Skill: Skill;
  Container: Container;
  CacheMissReason: CacheMissReason;
  IncompleteBlock: IncompleteBlock;
  AppliedEdit: AppliedEdit;
  InputTransformation: InputTransformation;
  CacheCreation: CacheCreation;
  Iteration: Iteration;
  FallbackCreditStatus: FallbackCreditStatus;
  Usage: Usage;
  Message: Message;
  Delta: Delta;
  ApiError: ApiError;
  StreamEvent: StreamEvent;
  ErrorBody: ErrorBody;
  ImageSource: ImageSource;
  DocumentPart: DocumentPart;
  DocumentSource: DocumentSource;
  WebFetchParam: WebFetchParam;
  FoundToolParam: FoundToolParam;
  ToolSearchParam: ToolSearchParam;
  TextParam: TextParam;
  BrowserChange: BrowserChange;
  ToolResultPart: ToolResultPart;
  McpPartParam: McpPartParam;
  ToolChangeParam: ToolChangeParam;
  ContentBlockParam: ContentBlockParam;
  SystemPart: SystemPart;
  MessageParam: MessageParam;
  Thinking: Thinking;
  ToolChoice: ToolChoice;
  OutputFormat: OutputFormat;
  TaskBudget: TaskBudget;
  OutputConfig: OutputConfig;
  SkillParam: SkillParam;
  ContainerParam: ContainerParam;
  ClearTrigger: ClearTrigger;
  KeptToolUses: KeptToolUses;
  TokenAmount: TokenAmount;
  KeptThinking: KeptThinking;
  ContextEdit: ContextEdit;
  Compaction: Compaction;
  McpServer: McpServer;
  FallbackModel: FallbackModel;
  ResumptionParam: ResumptionParam;
  Thread: Thread;
  BillingPolicy: BillingPolicy;
  MessagesRequest: MessagesRequest;
  CloudRequest: CloudRequest;
}
