import { error, warning } from "./rule.js";

export const framingRules = {
  "not-an-event-stream": error(
    "design",
    "The body is something else: an HTML page, another vendor's chunks, a non-streaming message. Check the URL, the gateway and `stream: true`. For a JSON message, use `readMessage`.",
  ),
  "not-a-message": error(
    "design",
    "A non-streaming body is neither a message nor an error. Check the URL and the gateway. For an event stream, use `fold`.",
  ),
  truncated: error(
    "documented",
    "The input ended, broke or went idle before `message_stop`, or a relay sent `message_stop` with a block open and no stop reason. So the reply may lack anything, even after a stop reason. Retry, or continue from the text that arrived.",
  ),
  "malformed-json": error(
    "documented",
    "An event's data is not JSON, so what it carried is lost. Look for a proxy or logger that rewrites, wraps or joins lines.",
  ),
  "event-name-mismatch": error(
    "documented",
    "The `event:` line and the JSON `type` disagree. Some SDKs go by one and some by the other, so they would fold different messages. Send the same name in both.",
  ),
  "event-outside-data": error(
    "standard",
    "An event's JSON stands on a line that SSE ignores, so readers would lose it. The field name must be exactly `data`, in lower case, at the start of the line.",
  ),
  "event-data-lost": error(
    "design",
    "An event was announced by its `event:` line, and its `data:` line is missing. Readers skip it, so text or a tool's input has a hole in it. Look for a proxy or logger that drops lines.",
  ),
  "stray-line": warning(
    "standard",
    "A line is neither a comment nor part of an event with data, so SSE ignores it. Begin a comment with a colon.",
  ),
  "missing-event-name": warning(
    "observed",
    "An event has no `event:` line. Its JSON `type` is enough here, but the official SDKs skip it and see an empty stream. Send the name.",
  ),
  "event-name-padded": warning(
    "standard",
    "An event's name has white space around it, as after an editor adds trailing spaces. SSE does not trim names, so other readers miss the event.",
  ),
  "empty-event": warning(
    "observed",
    "A keep-alive has empty data, or a ping has no `type`. Send a comment or a whole ping.",
  ),
  "done-sentinel": warning(
    "observed",
    "`[DONE]` belongs to OpenAI's protocol. It does not replace `message_stop`, and the official TypeScript SDK throws if it has a name. Leave it out.",
  ),
  "missing-final-blank-line": warning(
    "standard",
    "The last event is whole but has no blank line after it. It is folded here, while the official SDKs drop it. Recorders and editors often trim that line.",
  ),
  "event-cut": warning(
    "standard",
    "The input ends inside an event, which is dropped. Unless `message_stop` came first, the reply is truncated too.",
  ),
  "invalid-utf8": warning(
    "standard",
    "Some bytes are not UTF-8, and became U+FFFD. A tool call that they fall in is unfinished. Look for a proxy that changes the encoding or splits characters.",
  ),
};

export const shapeRules = {
  "invalid-field": error(
    "documented",
    "A field is missing or of the wrong type, so the event or message does not have the type that programs rely on. Send what the diagnostic expects.",
  ),
  "implied-value-missing": warning(
    "observed",
    "A value that can only be one thing is null or absent: the empty `text`, `thinking`, `input` or `content` that a start holds, or a message's `type` or `role`. It is filled in here, but other clients may throw. Send it.",
  ),
  "schema-mismatch": warning(
    "documented",
    "Something inside a server tool's result, or an error, does not fit its schema. The value is kept as sent, since the API drifts and a good reply must not be lost to that. `deltafold check` reports it as an error.",
  ),
  "malformed-error": warning(
    "observed",
    "An error is not in the API's form. The reply has still failed, with as much of the error as could be read.",
  ),
  "unknown-event": warning(
    "documented",
    "The event's type is new to this version. It changes nothing in the message.",
  ),
  "unknown-block": warning(
    "documented",
    "The block's type is new to this version. It is kept as sent, and known deltas fold into it.",
  ),
  "unknown-delta": warning(
    "design",
    "The delta's type is new to this version, so its block may be short of data. The event is kept in `outcome.unfolded`.",
  ),
  "unknown-variant": warning(
    "documented",
    "A nested type or an enumerated value, such as a citation or a stop reason, is new to this version. It is kept as sent.",
  ),
};

export const orderRules = {
  "event-before-message-start": error(
    "documented",
    "Part of a message came before `message_start`, so the beginning of the stream is lost or out of order.",
  ),
  "second-message-start": error(
    "documented",
    "Another message began before the first ended, as when a gateway splices a retry into a broken stream. End the stream with an `error` event and let the client retry.",
  ),
  "message-start-repeated": warning(
    "observed",
    "`message_start` came twice with the same id, before any content. The later fields win. The official TypeScript SDK throws on it.",
  ),
  "block-index-gap": error(
    "documented",
    "A block starts past the next free index, so a block may have been lost. A gateway that drops blocks must renumber the rest.",
  ),
  "block-index-reused": error(
    "documented",
    "A block starts at an index that is taken. Only a `fallback` block may reuse one, after a stop with `incomplete: true`.",
  ),
  "delta-before-block-start": error(
    "documented",
    "A delta names a block that has not started, so its start is lost or its index is wrong.",
  ),
  "delta-after-block-stop": error(
    "documented",
    "A delta names a block that has stopped. A reader may already have acted on that block without it.",
  ),
  "delta-block-mismatch": error(
    "documented",
    "A delta does not fit its block, such as text for a tool call. Its index is probably wrong.",
  ),
  "stop-before-block-start": error(
    "documented",
    "A stop names a block that has not started, so a block may have been lost.",
  ),
  "block-stop-repeated": warning(
    "observed",
    "A block was stopped twice. A reader that runs tools at the stop may run one twice.",
  ),
  "block-stop-conflict": error(
    "design",
    "A block was stopped twice, once as incomplete, so it is unclear whether it belongs to the message.",
  ),
  "block-not-stopped": warning(
    "documented",
    "The message ended with a block open, though it was not cut short. The block is judged as if it had stopped.",
  ),
  "block-after-message-delta": warning(
    "documented",
    "A block started after `message_delta`. It is folded, but a reader that ends at the stop reason misses it.",
  ),
  "message-stop-repeated": warning("observed", "`message_stop` came twice."),
  "event-after-message-stop": warning(
    "observed",
    "The stream goes on after `message_stop`. Nothing that follows is folded.",
  ),
  "content-after-message-stop": error(
    "design",
    "Blocks, or another message, follow `message_stop`, so the message may not be the whole reply.",
  ),
};

export const messageRules = {
  "duplicate-tool-id": error(
    "observed",
    "Two calls share an id, so their results could not be told apart.",
  ),
  "tool-input-invalid": warning(
    "documented",
    "A call's input is not one JSON object, which `eager_input_streaming` allows. The call goes to `outcome.unfinished`. Answer it with an error result, and do not run it.",
  ),
  "tool-input-replaced": warning(
    "observed",
    "A call has both an input in its start and fragments. The fragments win here, while the Go SDK joins the two.",
  ),
  "tool-id-unportable": warning(
    "observed",
    "A call's id has characters that the first-party API refuses when the call is sent back.",
  ),
  "large-integer": warning(
    "design",
    "A number in a tool's input would change as a double, so it arrives as a string of its digits. Declare such ids as strings in the tool's schema.",
  ),
  "signature-repeated": warning(
    "documented",
    "A thinking block got two signatures. The later replaces the earlier here, while the Go SDK joins them.",
  ),
  "thinking-unsigned": warning(
    "observed",
    "A thinking block has no signature, so the first-party API will refuse it when it is sent back.",
  ),
  "stop-reason-missing": warning(
    "documented",
    "The message ended with no stop reason, so it does not say whether it was cut short.",
  ),
  "stop-reason-changed": warning(
    "design",
    "Two events give different stop reasons. The later wins.",
  ),
  "stop-reason-mismatch": warning(
    "observed",
    "The stop reason is `end_turn` with a tool call waiting, or `tool_use` with none. It is kept as sent, so go by the content.",
  ),
  "usage-missing": warning(
    "documented",
    "Token counts are missing. None is invented, so `message.usage` may be stale, partial or absent.",
  ),
  "usage-zero": warning(
    "observed",
    "A reply with content claims to have cost nothing. Gateways do this when they do not know the counts.",
  ),
};

export const limitRules = {
  "limit-event-size": error("design", "One event is larger than `limits.eventBytes`."),
  "limit-message-size": error("design", "The message is larger than `limits.messageSize`."),
  "limit-blocks": error("design", "The message has more blocks than `limits.blocks`."),
  "limit-depth": error(
    "design",
    "Some JSON is nested deeper than `limits.depth`, or a YAML file too deeply to be read.",
  ),
};
