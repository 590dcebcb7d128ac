import type { Counts, Morphology, Table } from "@verbclass/core";
import { DefaultMap, MultiMap } from "mnemonist";
import { OCCURRENCES } from "./counting.ts";
import type { Frames } from "./prefix-rules.ts";
import { type Construction, constructionOf, type Pattern, patternSet, type Signature } from "./signature.ts";
import { VerbFilter } from "./verb-filter.ts";
import { VerbForms, withConstruction } from "./verb-forms.ts";

/** The occurrences of a word that the parse describes alike. */
export interface Group {
  readonly signature: Signature;
  readonly patterns: readonly Pattern[];
  readonly count: number;
  /** Where the `patterns` table has their heads and sentences. */
  readonly source: { word: string; context: Signature };
}

export interface OccurrenceOptions {
  /** Propose frames for adjectives in place of verbs. */
  adjectives?: boolean | undefined;
  /** False keeps what looks like a tagging error. */
  filter?: boolean | undefined;
  /** False leaves out participles, gerundives and `-bar` adjectives that modify a noun. */
  attributes?: boolean | undefined;
}

/** Copulas, auxiliaries and modals have no frames to acquire. */
export const GRAMMATICAL = new Set("sein haben werden dürfen können mögen möchten müssen sollen wollen".split(" "));
const ADJECTIVE = /^[a-zäöüß]{3,}$/;
/** A word that is seen as an adjective only once is too often a tagging error. */
const LEAST_ADJECTIVES = 2;

/** The counted occurrences of all verbs, or all adjectives, under their repaired lemmas and without tagging errors. */
export class Occurrences {
  readonly table: Table;
  readonly filter: VerbFilter;
  /** In text order. */
  readonly byWord = new Map<string, Group[]>();
  private readonly patternSets = new DefaultMap(patternSet);
  private readonly attributes = new Map<string, ReturnType<VerbForms["resolve"]>>();
  private readonly verbForms: VerbForms;

  constructor(
    counts: Counts,
    private readonly repairs: ReadonlyMap<string, string | null>,
    private readonly lexicon: Frames,
    morphology: Morphology,
    private readonly options: OccurrenceOptions,
  ) {
    this.table = counts.table("patterns");
    this.filter = new VerbFilter(counts.renamed(repairs).table("forms"), lexicon, morphology);
    this.verbForms = new VerbForms(this.filter, morphology);
    const found = new MultiMap<string, Group>();
    for (const word of this.table.verbs) {
      for (const [context, count] of this.rows(word)) {
        const { lemma, signature } = this.identify(word, context) ?? {};
        if (!lemma || !signature) continue;
        found.set(lemma, { signature, patterns: this.patterns(signature), count, source: { word, context } });
      }
    }
    for (const lemma of [...found.keys()].sort()) {
      const groups = found.get(lemma)!;
      const rare = options.adjectives && options.filter !== false && totalOf(groups) < LEAST_ADJECTIVES;
      if (!rare) this.byWord.set(lemma, groups);
    }
  }

  patterns(signature: Signature): Pattern[] {
    return this.patternSets.get(signature);
  }

  /** The repaired lemma of a clause's verb, whether or not it passes the filter. A lexicon's verb needs no repair. */
  lemmaOf(word: string): string | null {
    return this.repairs.has(word) && !this.lexicon.has(word) ? this.repairs.get(word)! : word;
  }

  /** What an occurrence is evidence of, if of anything. */
  identify(word: string, signature: Signature): { lemma: string; signature: Signature } | undefined {
    const { adjectives = false, filter = true, attributes = true } = this.options;
    const construction = constructionOf(signature);
    if (adjectives !== (construction === "adjective")) return undefined;
    if (adjectives) return !filter || ADJECTIVE.test(word) ? { lemma: word, signature } : undefined;
    if (construction === "clause") {
      const lemma = this.lemmaOf(word);
      if (lemma === null || GRAMMATICAL.has(lemma)) return undefined;
      return !filter || this.filter.accepts(lemma) ? { lemma, signature } : undefined;
    }
    const { verb, gerundive } = (attributes && this.verbOf(word, construction)) || {};
    if (!verb || GRAMMATICAL.has(verb)) return undefined;
    return { lemma: verb, signature: gerundive ? withConstruction(signature, "gerundive") : signature };
  }

  private verbOf(word: string, construction: Construction) {
    const key = `${construction} ${word}`;
    if (!this.attributes.has(key)) {
      const rows = this.rows(word).filter(([context]) => constructionOf(context) === construction);
      const count = rows.reduce((sum, [, seen]) => sum + seen, 0);
      this.attributes.set(key, this.verbForms.resolve(word, construction, count));
    }
    return this.attributes.get(key);
  }

  private rows(word: string): [Signature, number][] {
    const rows: [Signature, number][] = [];
    this.table.forEach(word, (feature, count, context) => feature === OCCURRENCES && rows.push([context, count]));
    return rows;
  }
}

export function totalOf(groups: readonly Group[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}
