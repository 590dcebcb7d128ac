import type { Input } from "@verbclass/core";
import { acyclicHierarchy } from "../model/hierarchy.ts";
import { type PartOfSpeech, type Sense, Wordnet } from "../model/wordnet.ts";

/** One way to store a wordnet. */
export interface WordnetFormat {
  /** Whether a file is its own, by the file's name and its first 64 KB. */
  recognises(name: string, head: string): boolean;
  /** Adds what the files say about the draft's part of speech. */
  read(inputs: readonly Input[], draft: WordnetDraft): Promise<void>;
}

/** A word that names its synset by id, since that may be read later. */
export interface Entry extends Omit<Sense, "synset"> {
  readonly id: string;
}

/** What the files of a wordnet say, in any order. */
export class WordnetDraft {
  /** By language; the empty code is for a wordnet that states none. */
  readonly lexicons = new Map<string, (() => Iterable<Entry>)[]>();
  private readonly ids: string[] = [];
  private readonly titles: string[] = [];
  private readonly names = new Map<string, number>();
  private readonly keys: [key: string, id: string][] = [];
  /** Child and parent in turn. */
  private readonly links: string[] = [];

  constructor(readonly partOfSpeech: PartOfSpeech) {}

  get size(): number {
    return this.ids.length;
  }

  has(id: string): boolean {
    return this.names.has(id);
  }

  synset(id: string, title = ""): void {
    if (this.names.has(id)) return;
    this.names.set(id, this.ids.push(id) - 1);
    this.titles.push(title);
  }

  /** Gives a synset a key that holds across wordnets. Synsets with the same key mean the same. */
  key(id: string, key: string): void {
    this.keys.push([key, id]);
  }

  link(child: string, parent: string): void {
    this.links.push(child, parent);
  }

  /** Adds words, which are listed only if their language is chosen. */
  lexicon(language: string, entries: () => Iterable<Entry>): void {
    this.lexicons.set(language, [...(this.lexicons.get(language) ?? []), entries]);
  }

  /** The wordnet with the words of these languages, and the number of faulty links that were left out. */
  finish(languages: readonly string[]): { wordnet: Wordnet; dangling: number; cycles: number } {
    const { names, links } = this;
    const parents = this.ids.map((): number[] => []);
    const dangling = new Set<string>();
    for (let at = 0; at < links.length; at += 2) {
      const [child, parent] = [names.get(links[at]), names.get(links[at + 1])];
      if (child !== undefined && parent !== undefined) {
        if (!parents[child].includes(parent)) parents[child].push(parent);
        // A link with neither end known belongs to another part of speech.
      } else if (child !== parent) dangling.add(`${links[at]} ${links[at + 1]}`);
    }
    this.joinByKeys(parents);
    const { hierarchy, cycles } = acyclicHierarchy(parents);
    const wordnet = new Wordnet(this.ids, this.titles, names, hierarchy, this.senses(languages));
    return { wordnet, dangling: dangling.size, cycles };
  }

  /** A synset without a hypernym borrows the hierarchy of another wordnet: it goes below its equivalent there. */
  private joinByKeys(parents: number[][]): void {
    const { names } = this;
    const linked = new Set(parents.flat());
    const isPlaced = (synset: number) => parents[synset].length > 0 || linked.has(synset);
    const keyed = this.keys.flatMap(([key, id]) => (names.has(id) ? [{ key, synset: names.get(id)! }] : []));
    for (const { key, synset } of keyed) {
      const holder = names.get(key);
      const better = (old: number) => parents[old].length === 0 && (parents[synset].length > 0 || !isPlaced(old));
      if (holder === undefined || (better(holder) && isPlaced(synset))) names.set(key, synset);
    }
    for (const { key, synset } of keyed) {
      const holder = names.get(key)!;
      if (holder !== synset && parents[synset].length === 0) parents[synset].push(holder);
    }
  }

  private *senses(languages: readonly string[]): Generator<Sense> {
    for (const entries of languages.flatMap((language) => this.lexicons.get(language) ?? [])) {
      for (const { id, lemma, variant } of entries()) {
        const synset = this.names.get(id);
        const word = lemma
          .normalize()
          .replace(/[\s_]+/g, " ")
          .trim();
        if (synset !== undefined && word) yield { synset, lemma: word, variant };
      }
    }
  }
}

export function entry(id: string, lemma: string, variant = false): Entry {
  return { id, lemma, variant };
}
