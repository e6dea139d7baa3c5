import { error, warning } from "./rule.js";

export const exchangeRules = {
  "tool-not-declared": error(
    "design",
    "The reply calls a tool that the request does not declare. Answer it with an error result, and check that a gateway does not rename tools.",
  ),
  "tool-input-mismatch": warning(
    "design",
    "A call's input does not fit its tool's `input_schema`. Models do this now and then, so validate input, or set `strict: true` on the tool.",
  ),
  "strict-input-mismatch": error(
    "documented",
    "A strict tool's input does not fit its `input_schema`, which the API promises it will, but for the letter case of `enum` and `const` values. Check that a gateway passes `strict` on.",
  ),
  "tool-input-unchecked": warning(
    "design",
    "A call's input, or an example, was not held against all of its tool's `input_schema`, so it may or may not fit. Mend a pattern or a reference that cannot be used, and simplify a schema that takes too long.",
  ),
  "tool-choice-ignored": error(
    "documented",
    "The reply's calls are not what `tool_choice` demands. Check that a gateway passes it on.",
  ),
  "stop-sequence-ignored": error(
    "documented",
    "The reply stopped on a sequence that the request did not give, or went on past one that it did.",
  ),
  "stream-ignored": error(
    "documented",
    "The request asks for a stream and the reply is one JSON message, in which a stream reader finds nothing.",
  ),
  "not-an-api-error": error(
    "design",
    "A reply with an error status holds a page, or nothing, in place of an error body. It comes from a proxy or a gateway.",
  ),
  "thinking-changed": error(
    "documented",
    "Thinking that is sent back differs from what was received. Send the latest turn's thinking blocks back complete, in order and unedited.",
  ),
  "call-changed": warning(
    "design",
    "A call that is sent back has another name or input than the one received, so the model is told that it did something else.",
  ),
  "forms-differ": error(
    "design",
    "A streamed and a non-streaming reply share an id and are not identical, in what they say or in how they ended. `deltafold diff` shows how.",
  ),
};

export const captureRules = {
  "capture-unreadable": error(
    "design",
    "A file, or a body in it, cannot be read: it is missing, damaged, or in an encoding that is not supported. `deltafold check` then exits 2.",
  ),
  "frame-damaged": error(
    "standard",
    "A frame of Bedrock's binary event stream fails its checksum, as when a recorder stores it as text. Record bodies as bytes.",
  ),
  "go-struct-dump": warning(
    "observed",
    "A reply is the Go SDK's struct run through a JSON encoder, and was turned into wire form. Zero counts cannot be told from absent ones. Log `RawJSON()` instead.",
  ),
  "go-dump-foreign-field": error(
    "observed",
    "In a Go struct dump, a block has a value in a field that belongs to another type of block.",
  ),
  "limit-file-size": error(
    "design",
    "A file that must be read whole, or one line of JSON, is larger than its limit. Split the file.",
  ),
  "limit-decompressed-size": error(
    "design",
    "Compressed data grows past its limit. If you trust a file, decompress it yourself.",
  ),
  "limit-yaml-aliases": error("design", "A YAML file's aliases expand past their limit."),
};
