/** Orders by UTF-16 code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Entries from the highest value down, ties in text order. */
export function ranked(entries: Iterable<readonly [string, number]>): (readonly [string, number])[] {
  return [...entries].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}
