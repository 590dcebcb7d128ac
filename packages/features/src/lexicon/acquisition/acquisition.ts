import {
  type AcquisitionMethod,
  type Annotation,
  type Counts,
  type LexiconEntry,
  type Morphology,
  rounded,
  runningText,
} from "@verbclass/core";
import { DefaultMap } from "mnemonist";
import type { Sighting } from "./counting.ts";
import { learnModel } from "./model.ts";
import { GRAMMATICAL, type OccurrenceOptions, Occurrences } from "./occurrences.ts";
import { ALL_CONDITIONS, type Condition, type Frames, PrefixRules } from "./prefix-rules.ts";
import { propose } from "./proposals.ts";
import { constructionOf } from "./signature.ts";
import {
  byFrequency,
  type Disambiguator,
  frameFrequencies,
  likeliest,
  longestMatch,
  withPrefixRules,
} from "./strategies.ts";

export const STRATEGY_NAMES = {
  model: "the learned model",
  longest: "longest match",
  global: "global frequency",
  local: "local frequency",
};
export type Strategy = keyof typeof STRATEGY_NAMES;

/** How to choose among the patterns of an occurrence. */
export interface Method {
  strategy: Strategy;
  /** Rounds of expectation maximisation for the frame frequencies. */
  em: number;
  /** Those that prefix rules must meet; nothing to do without the rules. */
  conditions: readonly Condition[] | undefined;
}

export const DEFAULT_MIN_CONFIDENCE = 0.25;

/** Fills in the defaults of a method. */
export function methodOf({
  strategy = "model",
  em = 0,
  prefixRules = true,
  conditions = ALL_CONDITIONS,
}: AcquisitionMethod): Method {
  return { strategy, em, conditions: prefixRules ? conditions : undefined };
}

/** One occurrence with its pattern set and the frame that was chosen from it. */
export interface AnnotatedOccurrence extends Annotation {
  confidence: number;
  construction: string;
  form: string;
  patterns: string[];
  /** Each is a slot as parsed, a space and a lemma. */
  heads: string[];
  text: string;
}

/** Frames for the words that a lexicon lacks, after Schiehlen and Spranger (2004). */
export class Acquisition {
  readonly occurrences: Occurrences;

  constructor(
    counts: Counts,
    repairs: ReadonlyMap<string, string | null>,
    readonly lexicon: Frames,
    readonly morphology: Morphology,
    private readonly options: OccurrenceOptions,
  ) {
    this.occurrences = new Occurrences(counts, repairs, lexicon, morphology, options);
  }

  /** Whether a lemma is one to acquire frames for. */
  isGap(verb: string): boolean {
    return !this.lexicon.has(verb) && !GRAMMATICAL.has(verb);
  }

  model({ em, conditions }: Method) {
    const { occurrences, lexicon } = this;
    return learnModel(occurrences, lexicon, frameFrequencies(occurrences, lexicon, "global", em), conditions);
  }

  disambiguator(method: Method): Disambiguator {
    const { strategy, em, conditions } = method;
    if (strategy === "model") return this.model(method).disambiguate;
    const plain =
      strategy === "longest"
        ? longestMatch
        : byFrequency(frameFrequencies(this.occurrences, this.lexicon, strategy, em));
    return conditions ? withPrefixRules(plain, new PrefixRules(this.lexicon, conditions)) : plain;
  }

  proposals(method: Method, minConfidence: number): LexiconEntry[] {
    const { occurrences, lexicon } = this;
    const proposer = {
      table: occurrences.table,
      disambiguate: this.disambiguator(method),
      strategy: STRATEGY_NAMES[method.strategy],
      rules: method.conditions && new PrefixRules(lexicon, method.conditions),
      minConfidence,
    };
    const entries = [...occurrences.byWord].flatMap(([word, groups]) =>
      lexicon.has(word) ? [] : propose(word, groups, proposer),
    );
    // Every adjective has a subject.
    return this.options.adjectives ? entries.filter(({ frame }) => frame !== "n") : entries;
  }

  /** Gives a frame to each occurrence of an unknown word that passes the filter. */
  annotator(method: Method): (sighting: Sighting) => AnnotatedOccurrence | undefined {
    const disambiguate = this.disambiguator(method);
    const choosers = new DefaultMap((verb: string) => disambiguate(verb));
    return ({ sentence, word, form, heads, text, signature: counted }) => {
      const { lemma: verb, signature } = this.occurrences.identify(word, counted) ?? {};
      if (!verb || !signature || this.lexicon.has(verb) || !this.occurrences.byWord.has(verb)) return undefined;

      const patterns = this.occurrences.patterns(signature);
      const chances = choosers.get(verb)({ signature, patterns });
      const best = likeliest(chances);
      return {
        sentence,
        verb,
        frame: patterns[best].frame,
        confidence: rounded(chances[best]),
        construction: constructionOf(signature),
        form,
        patterns: patterns.map(({ frame }) => frame),
        heads,
        text: runningText(text),
      };
    };
  }
}
