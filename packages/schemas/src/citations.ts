import * as Schema from "effect/Schema";
import { Count, nullable } from "./fields.js";
import { openUnion } from "./open-union.js";

const inDocument = {
  cited_text: Schema.String,
  document_index: Count,
  document_title: nullable(Schema.String),
  file_id: nullable(Schema.String),
};

/** What supports a text block. Pages count from 1, all else from 0, and every end is exclusive. */
export const Citation = openUnion("Citation", {
  char_location: { ...inDocument, start_char_index: Count, end_char_index: Count },
  page_location: { ...inDocument, start_page_number: Count, end_page_number: Count },
  content_block_location: { ...inDocument, start_block_index: Count, end_block_index: Count },
  web_search_result_location: {
    cited_text: Schema.String,
    url: Schema.String,
    title: nullable(Schema.String),
    encrypted_index: Schema.String,
  },
  search_result_location: {
    cited_text: Schema.String,
    source: Schema.String,
    title: nullable(Schema.String),
    search_result_index: Count,
    start_block_index: Count,
    end_block_index: Count,
  },
}).annotate({
  description:
    "What supports a text block. Pages count from 1, all else from 0, and every end is exclusive.",
});
/** What supports a text block. Pages count from 1, all else from 0, and every end is exclusive. */
export type Citation = typeof Citation.Type;
