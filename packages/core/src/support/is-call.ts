import { CALL_TYPES } from "../generated/calls.js";
import * as guards from "../generated/guards.js";
import type { ContentBlock } from "../generated/types.js";
import { isObject, type JsonObject } from "./values.js";

type Call = Extract<ContentBlock, { type: (typeof CALL_TYPES)[number] }>;

/** Whether the schemas say that a block of this type is a call. */
export const isCallType = (type: unknown): boolean => CALL_TYPES.includes(type as never);

/** Whether a block calls a tool, the client's or the server's. An unknown one does if it has an input. */
export const isCall = (block: JsonObject): block is Call =>
  isCallType(block.type) ||
  (!guards.ContentBlock.keysOf(block.type as string) && isObject(block.input));
