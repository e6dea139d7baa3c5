/** A sequence of JSON values: the lines of a file, the items of an array, or one value alone. */
import type { Inspector } from "#core/inspect";
import { diagnostic, type Found, type Locate, type Reading } from "../found.js";
import { at, isObject, jsonAt, stringAt, tryParse, type Path } from "../json.js";
import { inJson } from "../locate.js";
import { isBatchEntry, readBatchEntry } from "./batch.js";
import { isMessage, readJsonReply } from "./bodies.js";
import { dialectOf, readCassette } from "./cassette.js";
import { AssistantLines, closesBrokenStream, isClaudeCodeLine } from "./claude-code.js";
import { jsonDocument } from "./document.js";
import { EVENT_KEYS, EventReplies } from "./events.js";

const EVENT_TYPE = /^(message_(start|delta|stop)|content_block_(start|delta|stop))$/;
const STARTS_AS_EVENT =
  /^\{"type": ?"(message_(start|delta|stop)|content_block_(start|delta|stop)|ping)"/;
const OTHER_MODELS = /^(gpt|o\d|chatgpt|gemini|openai\/|google\/)/i;

function isRequest(value: unknown, isExpected: boolean): boolean {
  if (!isObject(value) || value.messages === undefined) return false;
  const model = typeof value.model === "string" ? value.model : "";
  if ("anthropic_version" in value || /claude/i.test(model)) return true;
  return (
    Array.isArray(value.messages) &&
    !OTHER_MODELS.test(model) &&
    ("max_tokens" in value || (isExpected && "model" in value))
  );
}

/** The format that a value belongs to, if any. `isExpected` gives a request the benefit of the doubt. */
export function formatOf(value: unknown, isExpected: boolean): string | undefined {
  const type = at(value, "type");
  if (typeof type === "string" && EVENT_TYPE.test(type)) return "events";
  if (isMessage(value)) return "message";
  if (type === "error" && isObject(at(value, "error"))) return "error";
  if (isBatchEntry(value)) return "batch";
  if (isRequest(value, isExpected)) return "request";
  if (isClaudeCodeLine(value)) return "claude-code";
  return dialectOf(value)?.format;
}

/** Where a record is. `key` is what the events' diagnostics carry as their line. */
export interface Place {
  key: number;
  line: number;
}

export class RecordReader {
  readonly #reading: Reading;
  readonly #locator: (within: Path) => Locate;
  readonly #assistantLines: AssistantLines;
  #stream: EventReplies | undefined;

  /** `locator` finds a diagnostic's record by its key. `within` is the event's path in a record. */
  constructor(reading: Reading, locator: (within: Path) => Locate) {
    this.#reading = reading;
    this.#locator = locator;
    this.#assistantLines = new AssistantLines(reading);
  }

  /** The inspector of the stream that is being read, for shortcuts, unless events' bytes matter. */
  get inspector(): Inspector | undefined {
    const { keepResponses, hasBadBytes } = this.#reading;
    return keepResponses || hasBadBytes ? undefined : this.#stream?.inspector;
  }

  /** Takes a record that is plainly an event at little cost, and gives the replies that it ends. */
  takeEvent(text: string, key: number): Found[] | undefined {
    if (!STARTS_AS_EVENT.test(text)) return undefined;
    const stream = this.#events([]);
    stream.pushJson(text, key);
    return stream.ready.splice(0);
  }

  async *take(text: string, { key, line }: Place): AsyncGenerator<Found> {
    const value = tryParse(text);
    const format = formatOf(value, true);
    const type = at(value, "type");
    const isStrayEvent =
      format === undefined &&
      (type === "ping" ||
        (this.#stream && EVENT_KEYS.some((name) => at(value, name) !== undefined)));
    const isBrokenEvent =
      value === undefined && (this.#stream || /message_start|content_block_/.test(text));

    if (
      format === "events" ||
      isStrayEvent ||
      isBrokenEvent ||
      (format === "error" && this.#stream)
    ) {
      this.#events([]).pushJson(text, key);
      yield* this.#stream!.ready.splice(0);
    } else if (format === "claude-code") {
      yield* this.#takeClaudeCode(value, text, { key, line });
    } else if (format !== undefined) {
      yield* this.#endStream();
      yield* this.#takeWhole(format, value, text, line);
    } else if (value === undefined) {
      this.#assistantLines.noteLostLine();
      const message = "Found a line that is not JSON; expected one JSON value on each line.";
      // It is not quoted, since nothing says that it is a body and not a list of headers.
      this.#reading.note({ ...diagnostic("error", "malformed-json", message), line });
    } else {
      this.#reading.skip();
    }
  }

  /** The reply that has ended, if live input has fallen silent after one. */
  pause(): Found[] {
    return this.#stream?.take() ?? [];
  }

  async *end(): AsyncGenerator<Found> {
    yield* this.#assistantLines.end();
    yield* this.#endStream();
  }

  async *#takeWhole(
    format: string,
    value: unknown,
    text: string,
    line: number,
  ): AsyncGenerator<Found> {
    if (format === "request")
      yield { request: { body: value, locate: inJson(text, line) }, findings: [] };
    else if (format === "message" || format === "error")
      yield await readJsonReply(text, inJson(text, line), this.#reading);
    else if (format === "batch") yield* readBatchEntry(value, text, line, this.#reading);
    else yield* readCassette(jsonDocument(value, text, line), dialectOf(value)!, this.#reading);
  }

  async *#takeClaudeCode(
    value: unknown,
    text: string,
    { key, line }: Place,
  ): AsyncGenerator<Found> {
    if (at(value, "type") !== "stream_event")
      return yield* this.#assistantLines.take(value, text, inJson(text, line, ["message"]));
    // Claude Code retries by itself, so every start begins a reply, even if the last one was cut.
    if (at(value, "event", "type") === "message_start") {
      yield* this.#endStream();
      yield* this.#assistantLines.noteStreamed(stringAt(value, "event", "message", "id"));
    }
    // A delta has no digits to keep, so it need not be parsed again.
    if (at(value, "event", "type") === "content_block_delta" && this.inspector)
      this.inspector.pushEvent(at(value, "event"), key);
    else if (!closesBrokenStream(value))
      this.#events(["event"]).pushJson(jsonAt(text, ["event"]), key);
    yield* at(value, "event", "type") === "message_stop"
      ? this.#endStream()
      : this.#stream!.ready.splice(0);
  }

  #events(within: Path): EventReplies {
    return (this.#stream ??= new EventReplies(this.#locator(within), this.#reading));
  }

  #endStream(): Found[] {
    const stream = this.#stream;
    this.#stream = undefined;
    return stream?.end() ?? [];
  }
}
