import { count, nullable, string, tagged, type Fields } from "./define.js";

const inDocument: Fields = {
  cited_text: string,
  document_index: count,
  document_title: nullable(string),
  file_id: nullable(string),
};

export const Citation = tagged("Citation", {
  char_location: { ...inDocument, start_char_index: count, end_char_index: count },
  page_location: { ...inDocument, start_page_number: count, end_page_number: count },
  content_block_location: { ...inDocument, start_block_index: count, end_block_index: count },
  web_search_result_location: {
    cited_text: string,
    url: string,
    title: nullable(string),
    encrypted_index: string,
  },
  search_result_location: {
    cited_text: string,
    source: string,
    title: nullable(string),
    search_result_index: count,
    start_block_index: count,
    end_block_index: count,
  },
});
