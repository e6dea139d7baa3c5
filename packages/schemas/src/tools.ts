/** Tool definitions. Requests declare them, and a compaction block can repeat them. */
import {
  array,
  boolean,
  count,
  jsonObject,
  literal,
  named,
  nullable,
  number,
  object,
  oneOf,
  optional,
  record,
  string,
  tagged,
  type Fields,
  type Variants,
  type Wire,
} from "./define.js";

export const CacheControl = tagged("CacheControl", {
  ephemeral: { ttl: optional(oneOf(["5m", "1h"])) },
});

export const cacheable: Fields = { cache_control: nullable(CacheControl) };

export const citationsSwitch: Wire = object({ enabled: optional(boolean) });

export const McpTool = named(
  "McpTool",
  object({ name: string, input_schema: jsonObject, description: nullable(string) }),
);

const AllowedCaller = named(
  "AllowedCaller",
  oneOf([
    "direct",
    "code_execution_20250825",
    "code_execution_20260120",
    "code_execution_20260521",
  ]),
);

const common: Fields = {
  ...cacheable,
  strict: optional(boolean),
  defer_loading: optional(boolean),
  allowed_callers: optional(array(AllowedCaller)),
};

const examples: Fields = { input_examples: optional(array(jsonObject)) };
const serverTool = (name: string): Fields => ({ name: literal(name), ...common });
const clientTool = (name: string): Fields => ({ ...serverTool(name), ...examples });

const web: Fields = {
  allowed_domains: nullable(array(string)),
  blocked_domains: nullable(array(string)),
  max_uses: nullable(count),
};

const UserLocation = tagged("UserLocation", {
  approximate: {
    city: nullable(string),
    region: nullable(string),
    country: nullable(string),
    timezone: nullable(string),
  },
});

const listedTools: Fields = {
  tools: array(tagged("UrlSourceTool", { tool_reference: { name: string } })),
};
const ToolUrlSource = tagged("ToolUrlSource", {
  all: {},
  none: {},
  only: listedTools,
  except: listedTools,
});

const UrlSources = named(
  "UrlSources",
  object({
    client_tool_results: optional(ToolUrlSource),
    server_tool_results: optional(ToolUrlSource),
    user_input: optional(tagged("UserUrlSource", { all: {}, none: {} })),
  }),
);

const webSearch: Fields = {
  ...serverTool("web_search"),
  ...web,
  user_location: nullable(UserLocation),
};

const webFetch: Fields = {
  ...serverTool("web_fetch"),
  ...web,
  max_content_tokens: nullable(count),
  citations: nullable(citationsSwitch),
  url_sources: nullable(UrlSources),
};

const inclusion: Fields = { response_inclusion: optional(oneOf(["full", "excluded"])) };

const computer: Fields = {
  ...clientTool("computer"),
  display_width_px: count,
  display_height_px: count,
  display_number: nullable(count),
};

const ToolConfig = named(
  "ToolConfig",
  object({ enabled: optional(boolean), defer_loading: optional(boolean) }),
);
const toolset: Fields = { ...cacheable, configs: nullable(record(ToolConfig)) };

export const Tool = tagged(
  "Tool",
  {
    custom: {
      name: string,
      description: optional(string),
      input_schema: object({
        type: literal("object"),
        properties: nullable(jsonObject),
        required: nullable(array(string)),
      }),
      eager_input_streaming: nullable(boolean),
      ...common,
      ...examples,
    },
    bash_20250124: clientTool("bash"),
    memory_20250818: clientTool("memory"),
    wait_20261101: { name: literal("wait"), ...cacheable, max_wait_seconds: optional(number) },
    code_execution_20250522: serverTool("code_execution"),
    code_execution_20250825: serverTool("code_execution"),
    code_execution_20260120: serverTool("code_execution"),
    code_execution_20260521: serverTool("code_execution"),
    text_editor_20250124: clientTool("str_replace_editor"),
    text_editor_20250429: clientTool("str_replace_based_edit_tool"),
    text_editor_20250728: {
      ...clientTool("str_replace_based_edit_tool"),
      max_characters: nullable(count),
    },
    web_search_20250305: webSearch,
    web_search_20260209: webSearch,
    web_search_20260318: { ...webSearch, ...inclusion },
    web_fetch_20250910: webFetch,
    web_fetch_20260209: webFetch,
    web_fetch_20260309: { ...webFetch, use_cache: optional(boolean) },
    web_fetch_20260318: { ...webFetch, use_cache: optional(boolean), ...inclusion },
    tool_search_tool_bm25: serverTool("tool_search_tool_bm25"),
    tool_search_tool_bm25_20251119: serverTool("tool_search_tool_bm25"),
    tool_search_tool_regex: serverTool("tool_search_tool_regex"),
    tool_search_tool_regex_20251119: serverTool("tool_search_tool_regex"),
    browser_toolset_20260801: toolset,
    computer_toolset_20260801: toolset,
  },
  {
    defaultTag: "custom",
    beta: {
      bash_20241022: clientTool("bash"),
      text_editor_20241022: clientTool("str_replace_editor"),
      computer_20241022: computer,
      computer_20250124: computer,
      computer_20251124: { ...computer, enable_zoom: optional(boolean) },
      advisor_20260301: {
        ...serverTool("advisor"),
        model: string,
        max_uses: nullable(count),
        max_tokens: nullable(count),
        caching: nullable(CacheControl),
      },
      mcp_toolset: {
        ...toolset,
        mcp_server_name: string,
        default_config: optional(ToolConfig),
        tools: nullable(array(McpTool)),
      },
    },
  },
);

const references: Variants = {
  tool_reference: { name: string },
  mcp_tool_reference: { name: string, server_name: string },
  mcp_toolset_reference: { server_name: string },
};

export const toolChanges = {
  tool_addition: {
    tool: tagged("AddedTool", { ...references, tool_definition: { definition: Tool } }),
  },
  tool_removal: { tool: tagged("RemovedTool", references) },
} satisfies Variants;
