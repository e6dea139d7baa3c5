import type { Message } from "#core";
import type { Json } from "../../json.js";

export type ProtocolName = "anthropic" | "openai";

/** A reply, and the way in which the upstream sends it. */
export interface Script {
  message: Message;
  /** The most characters in one chunk. */
  pieceLength?: number;
  /** For chat completions: the pieces of all calls take turns, or all calls come in one chunk. */
  calls?: "interleaved" | "together";
  /** For chat completions: the last piece shares its chunk with `finish_reason`. */
  finishesWithLastPiece?: boolean;
  /** For chat completions: the last call's arguments stop halfway, whatever the stop reason. */
  cutsArguments?: boolean;
}

/** How an upstream writes replies and errors. */
export interface Protocol {
  name: ProtocolName;
  path: string;
  /** The frames of a stream: those up to the last content, and those that end it. */
  frames(script: Script, request: Json): { content: string[]; ending: string[] };
  body(script: Script, request: Json): string;
  /** The status with which it says that it is overloaded. */
  overloaded: number;
  errorBody(status: number, message: string): Json;
  errorFrame(body: Json): string;
  /** Its own word for how a reply ends. */
  stopOf(script: Script): string;
}

export const PIECE_LENGTH = 12;
