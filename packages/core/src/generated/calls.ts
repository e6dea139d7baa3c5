// Generated from the schemas by `pnpm generate`. Do not edit.

export const CALL_TYPES = ["tool_use", "server_tool_use", "mcp_tool_use"] as const;
