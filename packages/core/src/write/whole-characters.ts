/** Clients in other languages cannot join the two halves of a character that come in two deltas. */
export function wholeCharacters(block: { half: string }, piece: string): string {
  const text = block.half + piece;
  const isSplit = (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;
  block.half = isSplit ? text.slice(-1) : "";
  return isSplit ? text.slice(0, -1) : text;
}
