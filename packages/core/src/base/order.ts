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

/** Up to this many words are sorted by comparing them. */
const FEW_WORDS = 12;

/**
 * The places of the words, in text order. The words are sorted by their first two code units, then those that agree by
 * the next two, and so on. A pair of units and a place fit into one number, which a typed array sorts without calling back.
 */
export function textOrder(words: readonly string[]): Int32Array {
  const numbers = new BigUint64Array(words.length);
  const cells = new Uint32Array(numbers.buffer);
  for (let place = 0; place < words.length; place++) cells[2 * place] = place;
  const open = [0, words.length, 0];
  while (open.length > 0) {
    const [from, to, depth] = open.splice(-3);
    let longest = 0;
    for (let at = from; at < to; at++) {
      const word = words[cells[2 * at]];
      longest = Math.max(longest, word.length);
      const first = depth < word.length ? word.charCodeAt(depth) : 0;
      cells[2 * at + 1] = (first << 16) | (depth + 1 < word.length ? word.charCodeAt(depth + 1) : 0);
    }
    numbers.subarray(from, to).sort();
    for (let start = from, end = from; start < to; start = end) {
      while (end < to && cells[2 * end + 1] === cells[2 * start + 1]) end++;
      if (end - start > FEW_WORDS && longest > depth + 2) open.push(start, end, depth + 2);
      else sortFew(words, cells, start, end);
    }
  }
  return new Int32Array(words.length).map((_, at) => cells[2 * at]);
}

function sortFew(words: readonly string[], cells: Uint32Array, start: number, end: number): void {
  for (let at = start + 1; at < end; at++) {
    const place = cells[2 * at];
    let to = at;
    for (; to > start && words[cells[2 * to - 2]] > words[place]; to--) cells[2 * to] = cells[2 * to - 2];
    cells[2 * to] = place;
  }
}
