import {
  Citation,
  ContentBlock,
  Message,
  StopDetails,
  StopReason,
  Usage,
  shapeOf,
  type Shape,
} from "#schemas";

function shapeAs<Kind extends Shape["kind"]>(
  kind: Kind,
  schema: Parameters<typeof shapeOf>[0],
): Shape & { kind: Kind } {
  const shape = shapeOf(schema);
  if (shape.kind !== kind) throw new TypeError(`${shape.name} is no longer of the kind ${kind}.`);
  return shape as Shape & { kind: Kind };
}

export const blockShape = shapeAs("tagged", ContentBlock);
export const citationShape = shapeAs("tagged", Citation);
export const stopDetailsShape = shapeAs("tagged", StopDetails);
export const stopReasonShape = shapeAs("enum", StopReason);
export const usageShape = shapeAs("object", Usage);

/** The fields of a message that `compose` does not decide itself. */
export const extraFields = shapeAs("object", Message).fields.filter(
  ({ name, required, sent }) =>
    !required && !sent && !name.startsWith("stop_") && name !== "incomplete_content",
);
