import type { Wordnet } from "../model/wordnet.ts";
import type { Meaning } from "./noun-model.ts";
import { type FillerVisitor, slotName } from "./slots.ts";

/** Frequencies by slot name and then by the number of a node or synset. */
export type SlotFrequencies = Map<string, Map<number, number>>;

/** Says how a meaning is divided among concepts. */
export type Divide = (meaning: Meaning, add: (concept: number, share: number) => void) => void;

export const amongNodes: Divide = ({ shares }, add) => {
  for (let node = 0; node < shares.length - 1; node++) if (shares[node] > 0) add(node, shares[node]);
};

export const amongSenses: Divide = ({ senses }, add) => {
  for (const sense of senses) add(sense, 1 / senses.length);
};

export function addTo<Key>(sums: Map<Key, number>, key: Key, value: number): void {
  sums.set(key, (sums.get(key) ?? 0) + value);
}

/** A visitor that sums the heads it is shown into `frequencies`. */
export function summing(frequencies: SlotFrequencies, divide: Divide): FillerVisitor {
  return (filler, meaning, count) => {
    if (!meaning) return;
    const name = slotName(filler);
    divide(meaning, (concept, share) => {
      addTo(frequencies.get(name) ?? frequencies.set(name, new Map()).get(name)!, concept, count * share);
    });
  };
}

/** A synset's name in features: a word for the reader and the id, since words repeat. */
export const synsetName = (wordnet: Wordnet, synset: number) => `${wordnet.label(synset)} ${wordnet.ids[synset]}`;

/** How many of the common nouns in the slots the wordnet accounts for. */
export class Coverage {
  private nouns = 0;
  private listed = 0;
  private derived = 0;
  private lost = 0;

  readonly visit: FillerVisitor = ({ kind }, meaning, count) => {
    if (kind !== "noun") return;
    this.nouns += count;
    if (!meaning) return;
    this[meaning.listed ? "listed" : "derived"] += count;
    this.lost += count * meaning.shares.at(-1)!;
  };

  toString(): string {
    const share = (count: number) => `${((100 * count) / (this.nouns || 1)).toFixed(1)}%`;
    return (
      `the wordnet covers ${share(this.listed + this.derived)} of ${this.nouns} nouns in the chosen slots ` +
      `(${share(this.derived)} by their head or spelling); ${share(this.lost)} reach no top node`
    );
  }
}
