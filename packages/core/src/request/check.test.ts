import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MessagesRequest, shapeOf } from "#schemas";
import { assistant, request, result, user, words } from "../../../../test/support/captures.js";
import { call } from "../../../../test/support/streams.js";
import { valuesOf } from "../../../testkit/src/content/from-shape.js";
import { checkRequest } from "../request.js";

const rulesFor = (body) => checkRequest(body).map(({ rule }) => rule);

test("a diagnostic names the message and block at fault", () => {
  expect(
    checkRequest(
      request({ messages: [user(words()), assistant(call()), user(words()), user(result())] }),
    ),
  ).toEqual([
    {
      rule: "result-not-first",
      severity: "error",
      path: ["messages", 3, "content", 0],
      message:
        'Found a result for "toolu_1" at messages[3].content[0]; expected results to come before any other block.',
    },
  ]);
});

test("Bedrock and Vertex need no model, and the first-party API does", () => {
  expect(rulesFor(request({ model: undefined, anthropic_version: "bedrock-2023-05-31" }))).toEqual(
    [],
  );
  expect(rulesFor(request({ model: undefined }))).toEqual(["request-shape"]);
});

test("a new block is a warning, and OpenAI's shapes are errors", () => {
  expect(rulesFor(request({ messages: [user({ type: "video" })] }))).toEqual(["unknown-variant"]);
  expect(
    rulesFor(
      request({ messages: [{ role: "tool", content: "a" }], tools: [{ type: "function" }] }),
    ),
  ).toEqual(["request-shape", "request-shape"]);
});

const side = "\x41\x1f";
test.each([
  ["PNG", `\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\x1f\x41`],
  ["JPEG", `\xff\xd8\xff\xe0\0\x04ab\xff\xc2\0\x11\x08\0\x01\x1f\x41`],
  ["lossy WebP", `RIFF\0\0\0\0WEBPVP8 ${"\0".repeat(10)}\x01\0${side}`],
  ["lossless WebP", `RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f\x40\x1f\0\0`],
  ["extended WebP", `RIFF\0\0\0\0WEBPVP8X${"\0".repeat(8)}\0\0\0\x40\x1f\0`],
])("the size of a %s is read from its header", (_kind, header) => {
  const image = {
    type: "image",
    source: { type: "base64", media_type: "image/png", data: btoa(header) },
  };
  expect(checkRequest(request({ messages: [user(image)] }))).toMatchObject([
    { message: expect.stringContaining("8001 pixels") },
  ]);
  expect(
    rulesFor(
      request({ messages: [user({ ...image, transformations: { oversized_image: "downsize" } })] }),
    ),
  ).toEqual([]);
});

test("it never throws, and never changes the request", () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const ingredients = {
    beta: true,
    text: fc.oneof(fc.constantFrom("", "a"), junk),
    jsonObject: junk,
    allows: () => true,
  };
  fc.assert(
    fc.property(fc.oneof(junk, valuesOf(shapeOf(MessagesRequest), ingredients)), (body) => {
      const before = JSON.stringify(body);
      checkRequest(body);
      expect(JSON.stringify(body)).toBe(before);
    }),
  );
});
