/** The messages of a request, and their blocks. */
import { betaBlocks, stableBlocks } from "./blocks.js";
import {
  array,
  boolean,
  count,
  either,
  literal,
  nullable,
  object,
  oneOf,
  optional,
  string,
  tagged,
  type Fields,
  type Variants,
} from "./define.js";
import { toolSearchVariants, webFetchVariants } from "./results.js";
import { base64Image, base64Pdf, plainText } from "./sources.js";
import { cacheable, citationsSwitch, toolChanges } from "./tools.js";

const UNCACHEABLE = ["thinking", "redacted_thinking", "fallback", "mcp_tool_listing"];

const withCacheControl = (variants: Variants): Variants =>
  Object.fromEntries(
    Object.entries(variants).map(([tag, fields]) => [
      tag,
      UNCACHEABLE.includes(tag) ? fields : { ...fields, ...cacheable },
    ]),
  );

const elsewhere: Variants = { url: { url: string }, file: { file_id: string } };

const text: Fields = { ...stableBlocks.text, ...cacheable };

export const TextParam = tagged("TextParam", { text });

const image: Fields = {
  source: tagged("ImageSource", { base64: base64Image, ...elsewhere }),
  transformations: nullable(object({ oversized_image: optional(oneOf(["downsize", "error"])) })),
  ...cacheable,
};

const DocumentSource = tagged("DocumentSource", {
  base64: base64Pdf,
  text: plainText,
  content: { content: either(string, array(tagged("DocumentPart", { text, image }))) },
  ...elsewhere,
});

const document: Fields = {
  source: DocumentSource,
  title: nullable(string),
  context: nullable(string),
  citations: nullable(citationsSwitch),
  ...cacheable,
};

const search_result: Fields = {
  source: string,
  title: string,
  content: array(TextParam),
  citations: optional(citationsSwitch),
  ...cacheable,
};

const download: Fields = { download_id: string, url: string };

const BrowserChange = tagged("BrowserChange", {
  tab_opened: { tab_id: string },
  download_started: download,
  download_completed: { ...download, path: nullable(string), size_bytes: nullable(count) },
  download_failed: { ...download, error: nullable(string) },
});

const tool_reference: Fields = { tool_name: string, ...cacheable };

const ToolResultPart = tagged("ToolResultPart", {
  text,
  image,
  document,
  search_result,
  tool_reference,
  browser_state: {
    tabs: array(object({ tab_id: string, title: string, url: string, active: optional(boolean) })),
    state_changes: nullable(array(BrowserChange)),
    ...cacheable,
  },
});

const tool_result: Fields = {
  tool_use_id: string,
  content: optional(either(string, array(ToolResultPart))),
  is_error: optional(boolean),
  status: optional(oneOf(["running", "completed", "failed"])),
  toolset_name: nullable(string),
  ...cacheable,
};

// A block that is sent back may hold the request's forms of the blocks inside it.
const WebFetchParam = tagged(
  "WebFetchParam",
  webFetchVariants(object({ type: literal("document"), ...document })),
);
const ToolSearchParam = tagged(
  "ToolSearchParam",
  toolSearchVariants(tagged("FoundToolParam", { tool_reference })),
);
const ToolChangeParam = tagged("ToolChangeParam", withCacheControl(toolChanges));
const McpPartParam = tagged("McpPartParam", { text, image });

export const ContentBlockParam = tagged(
  "ContentBlockParam",
  withCacheControl({
    ...stableBlocks,
    web_fetch_tool_result: { ...stableBlocks.web_fetch_tool_result, content: WebFetchParam },
    tool_search_tool_result: { ...stableBlocks.tool_search_tool_result, content: ToolSearchParam },
    image,
    document,
    search_result,
    tool_result,
  }),
  {
    beta: withCacheControl({
      ...betaBlocks,
      mcp_tool_result: {
        tool_use_id: string,
        content: optional(either(string, array(McpPartParam))),
        is_error: optional(boolean),
      },
      compaction: { ...betaBlocks.compaction, tool_changes: nullable(array(ToolChangeParam)) },
      ...toolChanges,
    }),
  },
);

export const effort: Fields = {
  effort: nullable(oneOf(["low", "medium", "high", "xhigh", "max"])),
};

const spoken: Fields = { content: either(string, array(ContentBlockParam)) };

export const MessageParam = tagged(
  "MessageParam",
  {
    user: spoken,
    assistant: spoken,
    system: {
      content: optional(
        either(
          string,
          array(tagged("SystemPart", { text }, { beta: withCacheControl(toolChanges) })),
        ),
      ),
      clear_at: nullable(oneOf(["next_user_message", "never"])),
      output_config: nullable(object(effort)),
    },
  },
  { key: "role" },
);
