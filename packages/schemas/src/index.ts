import type * as Types from "./generated/types.js";
import * as blocks from "./blocks.js";
import * as citations from "./citations.js";
import * as errors from "./errors.js";
import * as events from "./events.js";
import * as message from "./message.js";
import * as params from "./params.js";
import * as request from "./request.js";
import * as tools from "./tools.js";
import * as stop from "./stop.js";
import * as usage from "./usage.js";

// Each name is both a schema and the type of the values that it accepts.

/** The JSON in one server-sent event. */
export const StreamEvent = events.StreamEvent;
export type StreamEvent = Types.StreamEvent;

/** A piece of a block. */
export const Delta = events.Delta;
export type Delta = Types.Delta;

/** A whole reply: the body of a non-streaming call, or what a stream folds to. */
export const Message = message.Message;
export type Message = Types.Message;

/** One entry of a message's `content`. */
export const ContentBlock = blocks.ContentBlock;
export type ContentBlock = Types.ContentBlock;

/** What supports a text block. Pages count from 1, all else from 0, and every end is exclusive. */
export const Citation = citations.Citation;
export type Citation = Types.Citation;

/** Why the model stopped. */
export const StopReason = stop.StopReason;
export type StopReason = Types.StopReason;

/** More about the stop. Its `type` repeats the stop reason. */
export const StopDetails = stop.StopDetails;
export type StopDetails = Types.StopDetails;

/** What a reply cost. The whole input is `input_tokens` plus both cache counts. */
export const Usage = usage.Usage;
export type Usage = Types.Usage;

/** The body of a reply with an error status. */
export const ErrorBody = errors.ErrorBody;
export type ErrorBody = Types.ErrorBody;

/** The body of `POST /v1/messages`. */
export const MessagesRequest = request.MessagesRequest;
export type MessagesRequest = Types.MessagesRequest;

/** The same for Bedrock and Vertex, which take the model in the URL and a version in the body. */
export const CloudRequest = request.CloudRequest;
export type CloudRequest = Types.CloudRequest;

/** One entry of a request's `messages`. */
export const MessageParam = params.MessageParam;
export type MessageParam = Types.MessageParam;

/** One block of such a message. */
export const ContentBlockParam = params.ContentBlockParam;
export type ContentBlockParam = Types.ContentBlockParam;

/** One entry of a request's `tools`. */
export const Tool = tools.Tool;
export type Tool = Types.Tool;

export { toJsonSchema, toStandardSchema } from "./forms.js";
export { shapeOf, type FieldShape, type Shape, type VariantShape } from "./shape.js";
