import { isInMessage } from "../fold/calls.js";
import type { Draft } from "../fold/draft.js";
import type { ContentBlock, Message, StreamEvent } from "../generated/types.js";
import { lazy } from "../support/values.js";
import { withItem, type PagedList } from "./paged-list.js";

/**
 * The message after each event. Capturing it takes about constant time; it is built only if it is
 * read, however late, and shares every unchanged block with the snapshot before.
 */
export class Snapshots {
  readonly #draft: Draft;
  #header: Message | undefined;
  /** By index on the wire, with a gap for each block that is withheld. */
  #views: PagedList<(() => ContentBlock) | undefined> = [];
  #current: (() => Message) | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  after(event: StreamEvent): () => Message {
    const headerBefore = this.#header;
    const viewsBefore = this.#views;
    const draft = this.#draft;
    switch (event.type) {
      case "content_block_delta":
        this.#refresh(event.index);
        break;
      case "content_block_start":
      case "content_block_stop":
      case "message_delta": {
        // What follows a call with no input decides whether that call is whole.
        const index = event.type === "message_delta" ? draft.blocks.length - 1 : event.index;
        this.#refresh(index - 1);
        this.#refresh(index);
        this.#header = draft.messageWith([]);
        break;
      }
      case "message_start":
      case "message_stop":
        draft.blocks.forEach((_block, index) => this.#refresh(index));
        break;
      default:
    }
    const header = (this.#header ??= draft.messageWith([]));
    const views = this.#views;
    if (!this.#current || header !== headerBefore || views !== viewsBefore) {
      this.#current = lazy(() => ({ ...header, content: contentOf(views) }));
    }
    return this.#current;
  }

  #refresh(index: number): void {
    const block = this.#draft.blocks[index];
    if (!block) return;
    this.#views = withItem(
      this.#views,
      index,
      isInMessage(block, this.#draft) ? block.view() : undefined,
    );
  }
}

function contentOf(views: PagedList<(() => ContentBlock) | undefined>): ContentBlock[] {
  const content: ContentBlock[] = [];
  for (const page of views) for (const view of page) if (view) content.push(view());
  return content;
}
