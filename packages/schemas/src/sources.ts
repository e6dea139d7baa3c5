import { literal, oneOf, string, type Fields } from "./define.js";

export const base64Pdf: Fields = { media_type: literal("application/pdf"), data: string };

export const plainText: Fields = { media_type: literal("text/plain"), data: string };

export const base64Image: Fields = {
  media_type: oneOf(["image/jpeg", "image/png", "image/gif", "image/webp"]),
  data: string,
};
