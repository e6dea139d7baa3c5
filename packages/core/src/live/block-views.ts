import { assemble, type BlockBuilder } from "../fold/block-builder.js";
import type { ContentBlock } from "../generated/types.js";
import type { TextBuffer } from "../support/text-buffer.js";
import { lazy, type JsonObject } from "../support/values.js";

/** A block as it once stood. It is built only if it is wanted. A call that is not whole has no input. */
export type View = () => ContentBlock;

/** Captures blocks in constant time. A block that has not changed gives the same view again. */
export class BlockViews {
  readonly #viewers: Viewer[] = [];

  of(block: BlockBuilder): View {
    // A fallback takes the index of a block that was withdrawn.
    if (this.#viewers[block.index]?.block !== block) this.#viewers[block.index] = new Viewer(block);
    return this.#viewers[block.index]!.view();
  }
}

class Viewer {
  readonly block: BlockBuilder;

  #text: Peek | undefined;
  #thinking: Peek | undefined;
  /** The last view, and what it saw. A block's parts only grow, so their size tells of any change. */
  #view: View | undefined;
  #fields: JsonObject | undefined;
  #isPending = false;
  #size = 0;

  constructor(block: BlockBuilder) {
    this.block = block;
  }

  view(): View {
    const { block } = this;
    const { fields, citations } = block;
    const text = block.text && (this.#text ??= new Peek(block.text)).text();
    const thinking = block.thinking && (this.#thinking ??= new Peek(block.thinking)).text();
    const cited = citations?.length;
    const size = (text?.length ?? -1) + (thinking?.length ?? -1) + (cited ?? 0);
    const isPending = block.isCall && !block.isWhole;
    if (fields === this.#fields && size === this.#size && isPending === this.#isPending)
      return this.#view!;

    this.#fields = fields;
    this.#size = size;
    this.#isPending = isPending;
    const shown = isPending ? withoutInput(fields) : fields;
    return (this.#view = lazy(() => assemble(shown, text, thinking, citations?.slice(0, cited))));
  }
}

/** Reads a buffer after every piece. Its own `text` would join each piece alone, and keep a node for it. */
class Peek {
  readonly #buffer: TextBuffer;
  #pieces: string[] | undefined;
  /** The first `#count` of those pieces, concatenated. */
  #recent = "";
  #count = 0;

  constructor(buffer: TextBuffer) {
    this.#buffer = buffer;
  }

  text(): string {
    const { joined, pieces } = this.#buffer;
    if (pieces !== this.#pieces) [this.#pieces, this.#recent, this.#count] = [pieces, "", 0];
    while (this.#count < pieces.length) this.#recent += pieces[this.#count++];
    return joined + this.#recent;
  }
}

const withoutInput = ({ input: _input, ...call }: JsonObject): JsonObject => call;
