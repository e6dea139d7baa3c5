/** `deltafold/request`: what the API would refuse in a request, found before it is sent. */
export { checkRequest } from "./request/check.js";
export type { RequestOptions } from "./request/outline.js";
export { checkTools } from "./request/tool-list.js";
export type {
  CloudRequest,
  ContentBlockParam,
  MessageParam,
  MessagesRequest,
} from "./generated/request-types.js";
export type { Tool } from "./generated/types.js";
