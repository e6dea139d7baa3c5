import type { BlockBuilder } from "../fold/block-builder.js";
import { lazy, type JsonObject } from "../support/values.js";
import { PartialJson } from "./partial-json.js";

/** The previews of one block's JSON: a call's input, or structured output. Nothing is parsed, or even kept, until one is read. */
export class Previews {
  readonly #block: BlockBuilder;
  readonly #maxDepth: number;
  #received: number;
  #parser: PartialJson | undefined;
  /** How much of the input the parser has had, and the rest. */
  #parsed = 0;
  #unparsed = "";

  constructor(block: BlockBuilder, maxDepth: number, firstFragment: string) {
    this.#block = block;
    this.#maxDepth = maxDepth;
    this.#received = block.isCall ? 0 : jsonOf(block).length - firstFragment.length;
  }

  /** The preview just after a fragment, which is the same whenever it is read. */
  after(fragment: string): () => JsonObject {
    const length = (this.#received += fragment.length);
    const started = this.#block.fields.input;
    if (this.#parser) this.#unparsed += fragment;
    return lazy(() => (length === 0 ? { ...(started as JsonObject) } : this.#at(length)));
  }

  #at(length: number): JsonObject {
    // Previews that are read out of order start the parser again.
    if (!this.#parser || length < this.#parsed) {
      this.#parser = new PartialJson(this.#maxDepth);
      this.#parsed = 0;
      this.#unparsed = jsonOf(this.#block);
    }
    this.#parser.write(this.#unparsed.slice(0, length - this.#parsed));
    this.#unparsed = this.#unparsed.slice(length - this.#parsed);
    this.#parsed = length;
    return this.#parser.value();
  }
}

const jsonOf = (block: BlockBuilder): string =>
  block.isCall ? block.rawInput().raw : (block.value() as { text: string }).text;
