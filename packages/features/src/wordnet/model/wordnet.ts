import type { Taxonomy } from "@verbclass/core";

export type PartOfSpeech = "noun" | "verb";

/** A word in one of its senses. */
export interface Sense {
  readonly synset: number;
  readonly lemma: string;
  /** Another spelling of a lemma: it is found, but not listed. */
  readonly variant: boolean;
}

export interface Hierarchy {
  /** Hypernyms, those of instances included. There is no cycle, but there may be many roots. */
  readonly parents: readonly (readonly number[])[];
  readonly children: readonly (readonly number[])[];
  /** The fewest steps up to a root. */
  readonly depths: Int32Array;
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [value]);
  else if (!list.includes(value)) list.push(value);
}

/** The synsets reached along `links`, the start included, with the fewest steps to each. */
export function reachable(links: Hierarchy["parents"], start: number): Map<number, number> {
  const found = new Map([[start, 0]]);
  for (const [synset, steps] of found) {
    for (const next of links[synset]) if (!found.has(next)) found.set(next, steps + 1);
  }
  return found;
}

/** One part of speech of a wordnet, with the words of one language. Synsets are numbered from 0. */
export class Wordnet implements Hierarchy, Taxonomy {
  readonly parents: Hierarchy["parents"];
  readonly children: Hierarchy["children"];
  readonly depths: Int32Array;
  private readonly exact = new Map<string, number[]>();
  private readonly folded = new Map<string, number[]>();
  private readonly words = new Map<number, string[]>();

  /**
   * @param titles Each synset's first word in the source of the hierarchy, whatever its language.
   * @param names The synsets by id and by every other key.
   */
  constructor(
    readonly ids: readonly string[],
    private readonly titles: readonly string[],
    private readonly names: ReadonlyMap<string, number>,
    hierarchy: Hierarchy,
    senses: Iterable<Sense>,
  ) {
    this.parents = hierarchy.parents;
    this.children = hierarchy.children;
    this.depths = hierarchy.depths;
    for (const { synset, lemma, variant } of senses) {
      append(this.exact, lemma, synset);
      append(this.folded, lemma.toLowerCase(), synset);
      if (!variant) append(this.words, synset, lemma);
    }
  }

  get size(): number {
    return this.ids.length;
  }

  /** A word's distinct synsets. Letter case counts only where the wordnet has the word as it is written. */
  senses(lemma: string): readonly number[] {
    return this.exact.get(lemma) ?? this.folded.get(lemma.toLowerCase()) ?? [];
  }

  lemmas(synset: number): readonly string[] {
    return this.words.get(synset) ?? [];
  }

  /** A word for a person to know the synset by. */
  label(synset: number): string {
    return this.titles[synset] || (this.lemmas(synset)[0] ?? this.ids[synset]);
  }

  /** The synset with this id, interlingual index (`i35545`) or Princeton sense key of its first word. */
  find(name: string): number | undefined {
    return this.names.get(name);
  }

  /** The synset itself and all above it, with the fewest steps to each. */
  ancestors(synset: number): Map<number, number> {
    return reachable(this.parents, synset);
  }
}
