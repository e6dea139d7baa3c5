import type { Findings } from "./findings.js";
import { fieldsOf, ofType, type Outline } from "./outline.js";

const MEBI = 2 ** 20;
const LONGEST_SIDE = 8000;
/** Enough base64 to reach a JPEG's size past its usual metadata. A multiple of four. */
const HEADER_LENGTH = 262_144;

export function checkImages({ body, blocks }: Outline, findings: Findings): void {
  const images = ofType(blocks, "image");
  if (images.length > 600)
    findings.error(
      "images-too-many",
      images[600]!.path,
      `the 601st of ${images.length} images`,
      "at most 600",
    );
  else if (images.length > 100)
    findings.warning(
      "model-images",
      images[100]!.path,
      `the 101st of ${images.length} images`,
      "at most 100 for a model with a 200k context",
    );

  const megabytes = body.anthropic_version ? 5 : 10;
  for (const { value, path } of images) {
    const { data } = fieldsOf(value.source);
    if (typeof data !== "string") continue;
    if (data.length > megabytes * MEBI)
      findings.error(
        "image-too-large",
        path,
        `${data.length} characters of base64`,
        `at most ${megabytes} MB`,
      );
    const side =
      fieldsOf(value.transformations).oversized_image === "downsize" ? 0 : longestSide(data);
    if (side > LONGEST_SIDE)
      findings.error(
        "image-too-large",
        path,
        `a side of ${side} pixels`,
        `at most ${LONGEST_SIDE}`,
      );
  }
}

/** From the header of a PNG, GIF, WebP or JPEG image. Zero if it cannot be told. */
function longestSide(base64: string): number {
  try {
    const header = atob(base64.slice(0, HEADER_LENGTH));
    const view = new DataView(Uint8Array.from(header, (byte) => byte.charCodeAt(0)).buffer);
    return Math.max(...sides(header, view));
  } catch {
    return 0;
  }
}

function sides(header: string, view: DataView): number[] {
  const bits = (offset: number, shift: number, width: number): number =>
    (view.getUint32(offset, true) >>> shift) % 2 ** width;
  if (header.startsWith("PNG", 1)) return [view.getUint32(16), view.getUint32(20)];
  if (header.startsWith("GIF")) return [bits(6, 0, 16), bits(6, 16, 16)];
  if (header.startsWith("WEBPVP8X", 8)) return [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1];
  if (header.startsWith("WEBPVP8L", 8)) return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
  if (header.startsWith("WEBPVP8 ", 8)) return [bits(26, 0, 14), bits(26, 16, 14)];
  for (
    let at = 2;
    header.startsWith("\xFF\xD8") && header[at] === "\xFF";
    at += 2 + view.getUint16(at + 2)
  ) {
    // The markers C0 to C2 start a baseline, extended or progressive frame.
    if (view.getUint8(at + 1) >= 0xc0 && view.getUint8(at + 1) <= 0xc2)
      return [view.getUint16(at + 5), view.getUint16(at + 7)];
  }
  return [0];
}
