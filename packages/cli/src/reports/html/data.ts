/** What a page's script is given. All of it is masked, and all of it is text, never markup. */

/** A place in `PageData.texts`. Requests repeat their history, so each text is stored once. */
export type TextId = number;

/** `failed` is an error from the API in a reply that breaks no rule. `unjudged` is a probe's. */
export type Mark = "error" | "warning" | "failed" | "unjudged" | "ok";

/** A text with a title: a block, a tool, or the settings. */
export interface Part {
  title: string;
  text: TextId;
  isCode?: boolean;
  startsClosed?: boolean;
  /** Why the text must not be taken for whole. */
  caution?: string;
}

export interface Section {
  title: string;
  parts: Part[];
}

export interface ShownFinding {
  rule: string;
  severity: "error" | "warning";
  message: string;
  place: string;
  /** Whom it breaks, with code between backticks. */
  breaks?: string | undefined;
  event?: number | undefined;
  excerpt?: { text: string; start: number; end: number } | undefined;
}

export interface ShownEvent {
  number: number;
  /** A place in `Stream.tracks`. */
  track: number;
  /** Its type, or its delta's. */
  kind: string;
  /** Its JSON, in which the pieces are left empty. An invalid or unknown event has none. */
  data?: TextId;
  /** What it adds to `Stream.joined`. */
  pieces?: [joined: number, from: number, to: number][];
}

export interface Stream {
  /** The message first, and then each block. */
  tracks: string[];
  /** What the deltas of a block spell out in one field. */
  joined: { field: string; text: TextId }[];
  events: ShownEvent[];
  /** Invalid events whose finding the entry has only once, for the first of them. */
  repeats: ShownFinding[];
  /** There are more events than these. */
  isCut: boolean;
}

export interface Forms {
  names: [a: string, b: string];
  explanation: string;
  differences: { path: string; a?: TextId | undefined; b?: TextId | undefined }[];
}

export interface Details {
  request?: Section[];
  reply?: Section[];
  stream?: Stream;
  forms?: Forms;
}

/** A row of the list: an exchange, or a file or scenario that has something of its own to say. */
export interface Entry extends Details {
  title: string;
  summary: string;
  mark: Mark;
  /** How the reply ended. */
  status?: string | undefined;
  /** The end of the prompt, or else the start of the reply. */
  preview?: TextId | undefined;
  /** What a reader must know first, such as what has been left out. */
  notes: string[];
  findings: ShownFinding[];
}

export interface PageData {
  entries: Entry[];
  texts: string[];
  rules: Record<string, { explanation: string; action: string }>;
}
