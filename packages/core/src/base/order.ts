import { FixedReverseHeap } from "mnemonist";

/** Orders by UTF-16 code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

type Entry = readonly [string, number];

const byRank = (a: Entry, b: Entry) => b[1] - a[1] || compareText(a[0], b[0]);

/** Entries from the highest value down, ties in text order; no more than `most` of them. */
export function ranked(entries: Iterable<Entry>, most = Number.POSITIVE_INFINITY): Entry[] {
  const all = [...entries];
  if (most >= all.length || most < 1) return all.sort(byRank).slice(0, most);
  const best = new FixedReverseHeap(Array, byRank, most);
  for (const entry of all) best.push(entry);
  return best.consume() as Entry[];
}

/** The names of the `most` highest entries. */
export function leading(entries: Iterable<Entry>, most: number): string[] {
  return ranked(entries, most).map(([name]) => name);
}

/** Binary search: the first place below `length` from which on the test holds, or else `length`. */
export function firstPlace(length: number, holds: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
