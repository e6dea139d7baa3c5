import { expect, test } from "vitest";
import { ByteBuffer } from "./byte-buffer.js";

function memoryAfter(buffer, length) {
  buffer.append(new Uint8Array(length));
  return buffer.take().buffer;
}

test("it doubles, so that a long line in small pieces is not copied again for each", () => {
  const buffer = new ByteBuffer();
  buffer.append(new Uint8Array(1000));
  expect(memoryAfter(buffer, 1).byteLength).toBe(2000);
});

test.each([
  [4096, true],
  [4097, false],
])("whether memory for %i bytes is kept for the next line is %s", (length, isKept) => {
  const buffer = new ByteBuffer();
  expect(memoryAfter(buffer, length) === memoryAfter(buffer, length)).toBe(isKept);
});
