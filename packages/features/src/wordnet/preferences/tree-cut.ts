import { topDown } from "../model/hierarchy.ts";
import type { Hierarchy, Wordnet } from "../model/wordnet.ts";

/** Gives the class of each synset that was counted: itself or a synset above it. */
export type TreeCut = (synset: number) => number;

/**
 * Makes the function that finds the tree cut of minimum description length (Li and Abe 1998). The tree keeps each
 * synset's first hypernym, and every synset with a word is a leaf of its own. A cut of k classes costs
 * (k/2) log N - Σ f(C) log(f(C) / (N |C|)) for N occurrences, where |C| is the number of leaves in class C.
 */
export function treeCutter(wordnet: Hierarchy & Pick<Wordnet, "lemmas">) {
  const parentOf = (synset: number) => wordnet.parents[synset][0];
  const order = topDown(wordnet);
  const places = new Int32Array(order.length);
  const leaves = new Int32Array(order.length);
  /** The classes that a synset falls into when it is split: its children with leaves, and its own words. */
  const parts = new Int32Array(order.length);
  for (let place = order.length - 1; place >= 0; place--) {
    const synset = order[place];
    const own = Math.min(1, wordnet.lemmas(synset).length);
    places[synset] = place;
    leaves[synset] += own;
    parts[synset] += own;
    const parent = parentOf(synset);
    if (parent === undefined || leaves[synset] === 0) continue;
    leaves[parent] += leaves[synset];
    parts[parent]++;
  }

  /** @param sample The N to judge by, if not the sum of the frequencies. */
  return (frequencies: ReadonlyMap<number, number>, sample?: number): TreeCut => {
    const total = [...frequencies.values()].reduce((sum, frequency) => sum + frequency, 0);
    const size = sample ?? total;
    const perClass = Math.log(Math.max(size, 2)) / 2;
    const data = (frequency: number, members: number) =>
      frequency > 0 ? ((size * frequency) / total) * Math.log((total * Math.max(1, members)) / frequency) : 0;
    const nodes = new Map<number, { frequency: number; split: number }>();
    for (const counted of frequencies.keys()) {
      for (let at: number | undefined = counted; at !== undefined && !nodes.has(at); at = parentOf(at)) {
        const frequency = frequencies.get(at) ?? 0;
        nodes.set(at, { frequency, split: parts[at] * perClass + data(frequency, 1) });
      }
    }
    const whole = new Set<number>();
    for (const synset of [...nodes.keys()].sort((a, b) => places[b] - places[a])) {
      const { frequency, split } = nodes.get(synset)!;
      const joined = perClass + data(frequency, leaves[synset]);
      // A synset with one part is never the class: that part says the same more exactly.
      if (parts[synset] > 1 && joined <= split) whole.add(synset);
      const parent = nodes.get(parentOf(synset) ?? -1);
      if (!parent) continue;
      parent.frequency += frequency;
      parent.split += Math.min(joined, split) - perClass;
    }
    return (synset) => {
      let highest = synset;
      for (let at = parentOf(synset); at !== undefined; at = parentOf(at)) if (whole.has(at)) highest = at;
      return highest;
    };
  };
}
