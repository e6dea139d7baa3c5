import {
  array,
  beta,
  boolean,
  count,
  either,
  integer,
  jsonObject,
  literal,
  named,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  tagged,
  type Fields,
} from "./define.js";
import { MessageParam, TextParam, effort } from "./params.js";
import { Tool, cacheable } from "./tools.js";

const shown: Fields = {
  display: nullable(oneOf(["summarized", "omitted"], ["updates", "titles"])),
  block_binding: beta(
    nullable(object({ prefix_mismatch_behavior: nullable(oneOf(["error", "drop_block"])) })),
  ),
};

const Thinking = tagged("Thinking", {
  enabled: { budget_tokens: count, ...shown },
  adaptive: shown,
  disabled: {},
  between_tools: {},
});

const serial: Fields = { disable_parallel_tool_use: optional(boolean) };

const ToolChoice = tagged("ToolChoice", {
  auto: serial,
  any: serial,
  tool: { name: string, ...serial },
  none: {},
});

const OutputFormat = tagged("OutputFormat", { json_schema: { schema: jsonObject } });

const OutputConfig = named(
  "OutputConfig",
  object({
    ...effort,
    format: nullable(OutputFormat),
    task_budget: beta(
      nullable(tagged("TaskBudget", { tokens: { total: count, remaining: nullable(count) } })),
    ),
  }),
);

const amount: Fields = { value: count };
const TokenAmount = tagged("TokenAmount", { input_tokens: amount });

const ContextEdit = tagged("ContextEdit", {
  clear_tool_uses_20250919: {
    trigger: optional(tagged("ClearTrigger", { input_tokens: amount, tool_uses: amount })),
    keep: optional(tagged("KeptToolUses", { tool_uses: amount })),
    clear_at_least: nullable(TokenAmount),
    clear_tool_inputs: nullable(either(boolean, array(string))),
    exclude_tools: nullable(array(string)),
  },
  clear_thinking_20251015: {
    keep: optional(
      either(literal("all"), tagged("KeptThinking", { thinking_turns: amount, all: {} })),
    ),
  },
  compact_20260112: {
    trigger: nullable(TokenAmount),
    instructions: nullable(string),
    pause_after_compaction: optional(boolean),
  },
});

const McpServer = tagged("McpServer", {
  url: {
    name: string,
    url: string,
    authorization_token: nullable(string),
    tool_configuration: nullable(
      object({ enabled: nullable(boolean), allowed_tools: nullable(array(string)) }),
    ),
  },
});

const skill: Fields = { skill_id: string, version: optional(string) };

const ContainerParam = named(
  "ContainerParam",
  either(
    string,
    object({
      id: nullable(string),
      skills: nullable(array(tagged("SkillParam", { anthropic: skill, custom: skill }))),
    }),
  ),
);

const speed: Fields = { speed: nullable(oneOf(["standard", "fast"])) };

const FallbackModel = named(
  "FallbackModel",
  object({
    model: string,
    max_tokens: nullable(count),
    output_config: nullable(OutputConfig),
    thinking: nullable(Thinking),
    ...speed,
  }),
);

const betaFields: Fields = {
  context_management: beta(nullable(object({ edits: optional(array(ContextEdit)) }))),
  compaction: beta(
    nullable(tagged("Compaction", { summarize: { instructions: nullable(string) } })),
  ),
  mcp_servers: beta(optional(array(McpServer))),
  fallbacks: beta(nullable(either(literal("default"), array(FallbackModel)))),
  fallback_credit_token: beta(
    nullable(
      either(string, object({ token: string, mode: optional(oneOf(["strict", "best_effort"])) })),
    ),
  ),
  resumption: beta(
    nullable(tagged("ResumptionParam", { enabled: { token: nullable(string) }, disabled: {} })),
  ),
  server_timeout_minutes: beta(nullable(number)),
  thread: beta(
    nullable(tagged("Thread", { create: {}, continue: { previous_message_id: string } })),
  ),
  billing_policy: beta(
    nullable(
      tagged("BillingPolicy", {
        billing_policy: { bill_to: optional(oneOf(["self", "user_profile"])) },
      }),
    ),
  ),
  output_format: beta(nullable(OutputFormat)),
};

const everywhere: Fields = {
  max_tokens: count,
  messages: array(MessageParam),
  system: optional(either(string, array(TextParam))),
  stream: optional(boolean),
  stop_sequences: optional(array(string)),
  temperature: optional(number),
  top_p: optional(number),
  top_k: optional(integer),
  thinking: optional(Thinking),
  tools: optional(array(Tool)),
  tool_choice: optional(ToolChoice),
  output_config: optional(OutputConfig),
  metadata: optional(object({ user_id: nullable(string) })),
  service_tier: optional(oneOf(["auto", "standard_only"])),
  ...speed,
  inference_geo: nullable(string),
  diagnostics: nullable(object({ previous_message_id: nullable(string) })),
  container: nullable(ContainerParam),
  ...cacheable,
  ...betaFields,
};

export const MessagesRequest = named("MessagesRequest", object({ model: string, ...everywhere }));

export const CloudRequest = named(
  "CloudRequest",
  object({
    anthropic_version: oneOf(["bedrock-2023-05-31", "vertex-2023-10-16"]),
    anthropic_beta: optional(array(string)),
    model: optional(string),
    ...everywhere,
  }),
);
