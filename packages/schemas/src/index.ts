// Each of these names is both a schema and the type that is inferred from it.
export { ContentBlock, type ContentBlockSchema } from "./blocks.js";
export { Citation } from "./citations.js";
export { ErrorBody } from "./errors.js";
export { Delta, StreamEvent } from "./events.js";
export { Message, type MessageSchema } from "./message.js";
export {
  ContentBlockParam,
  MessageParam,
  type ContentBlockParamSchema,
  type MessageParamSchema,
} from "./params.js";
export { CloudRequest, MessagesRequest } from "./request.js";
export { StopDetails, StopReason } from "./stop.js";
export { Tool, type ToolSchema } from "./tools.js";
export { Usage } from "./usage.js";

export type { Nullable } from "./fields.js";
export type { OpenLiterals, OpenStruct } from "./open.js";
export type { OpenUnion, UnknownVariant } from "./open-union.js";
export { toJsonSchema, toStandardSchema } from "./forms.js";
export { shapeOf, type FieldShape, type Shape, type VariantShape } from "./shape.js";
