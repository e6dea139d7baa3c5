/** `deltafold/request`: what the API would refuse in a request, found before it is sent. */
export { checkRequest, type RequestOptions } from "./request/check.js";
export type {
  CloudRequest,
  ContentBlockParam,
  MessageParam,
  MessagesRequest,
} from "./generated/request-types.js";
export type { Tool } from "./generated/types.js";
