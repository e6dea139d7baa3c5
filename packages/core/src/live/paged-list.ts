const PAGE_LENGTH = 256;

/** An unchanging list. Setting an item copies one page and the list of pages, not every item. */
export type PagedList<Item> = readonly (readonly Item[])[];

export function withItem<Item>(list: PagedList<Item>, index: number, item: Item): PagedList<Item> {
  const pageNumber = Math.floor(index / PAGE_LENGTH);
  const page = list[pageNumber];
  if (page && index % PAGE_LENGTH < page.length && page[index % PAGE_LENGTH] === item) return list;
  const changedPage = page ? page.slice() : [];
  changedPage[index % PAGE_LENGTH] = item;
  const changed = list.slice();
  changed[pageNumber] = changedPage;
  return changed;
}
