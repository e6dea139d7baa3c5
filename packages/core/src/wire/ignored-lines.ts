/** Judges the lines that SSE ignores. They may be harmless, a lost event, or another kind of body. */
import type { Journal } from "../journal.js";
import type { Frame } from "../sse/framer.js";
import { tryParse } from "../support/values.js";
import { show } from "../support/wording.js";
import { asError, holdsEvent, nameOfBody, type ErrorEvent } from "./foreign.js";

/** A line that looks meant: some other field, or a name that needs no data. */
const TIDY_FIELD = /^(?!data\b|event\b)[\w-]+(:|$)|^event: (?!content_block_|message_|error)/i;

/** Gives an error event if the input ends in an error body. `nextEvent` is the frame's number. */
export function judgeIgnored(
  frame: Frame,
  nextEvent: number,
  journal: Journal,
): ErrorEvent | undefined {
  if (!frame.ignored || frame.ignored.text.trim() === "") return undefined;
  const { line, text } = frame.ignored;
  const endsInput = frame.unterminated && frame.name === "" && frame.data === "";
  const isWholeBody = endsInput && nextEvent === 0 && !text.startsWith("event: ");
  const stray = text.split("\n").find((each) => each.trim() !== "" && !TIDY_FIELD.test(each));
  if (stray === undefined && !isWholeBody) return undefined;

  journal.event = isWholeBody ? undefined : nextEvent;
  journal.line = line;
  const error = endsInput ? asError(tryParse(text)) : undefined;
  if (error) return error;
  if (isWholeBody) {
    journal.fail(
      "not-an-event-stream",
      `Found ${nameOfBody(text)}; expected a Messages event stream.`,
    );
  } else if (holdsEvent(text)) {
    journal.fail(
      "event-outside-data",
      'Found an event on a line that SSE ignores; expected the line to begin with "data:", in lower case.',
    );
  } else {
    journal.warn(
      "stray-line",
      `Found ${show(stray)}, which SSE ignores; expected a comment, or an event with data.`,
    );
  }
  return undefined;
}
