/** Reads the lines of SSE as bytes. A line is `bytes` from `start` up to `end`. */
import { COLON, CR, LF, SPACE } from "../support/ascii.js";

/** Like the other prefixes here, it has one character for each byte. */
export const BYTE_ORDER_MARK = "\xEF\xBB\xBF";

/** The position of the next CR or LF, or else the end of the bytes. */
export function findLineEnd(bytes: Uint8Array, start: number): number {
  for (let position = start; position < bytes.length; position++) {
    const byte = bytes[position]!;
    if (byte <= CR && (byte === LF || byte === CR)) return position;
  }
  return bytes.length;
}

export function startsWith(bytes: Uint8Array, start: number, end: number, prefix: string): boolean {
  if (end - start < prefix.length) return false;
  for (let offset = 0; offset < prefix.length; offset++) {
    if (bytes[start + offset] !== prefix.charCodeAt(offset)) return false;
  }
  return true;
}

/** Where the value on a line begins, or -1 if the line is not that of the given field. */
export function valueStart(bytes: Uint8Array, start: number, end: number, field: string): number {
  if (!startsWith(bytes, start, end, field)) return -1;
  let value = start + field.length;
  if (value < end && bytes[value++] !== COLON) return -1;
  return value < end && bytes[value] === SPACE ? value + 1 : value;
}

/** Input that ends in `eve` was cut. It must not look like a body of some other kind. */
export function isCutFieldName(line: Uint8Array): boolean {
  const opening = String.fromCharCode(...line.subarray(0, 9));
  return ["event", "data", "id", "retry"].some((field) =>
    [field, BYTE_ORDER_MARK + field].some(
      (whole) => whole !== opening && whole.startsWith(opening),
    ),
  );
}
