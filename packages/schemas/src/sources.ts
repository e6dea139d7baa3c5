import * as Schema from "effect/Schema";
import { literal } from "./fields.js";
import { openLiterals } from "./open.js";

export const base64Pdf = { media_type: literal("application/pdf"), data: Schema.String };

export const plainText = { media_type: literal("text/plain"), data: Schema.String };

export const base64Image = {
  media_type: openLiterals(["image/jpeg", "image/png", "image/gif", "image/webp"]),
  data: Schema.String,
};
