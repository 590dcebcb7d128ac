import { CUES, Cues } from "./cues.ts";
import { chancesOf, fitWeights, type Lesson } from "./log-linear.ts";
import { type Occurrences, totalOf } from "./occurrences.ts";
import { type Condition, type Frames, PrefixRules } from "./prefix-rules.ts";
import { type Disambiguator, lengthOf, likeliest } from "./strategies.ts";

/** The prior weights count as much as about this many verbs. */
const PRIOR_PRECISION = 2;
const LESSONS_PER_WORD = 12;

export interface Model {
  readonly weights: Record<string, number>;
  readonly disambiguate: Disambiguator;
}

/**
 * The combination that Schiehlen and Spranger (2004, section 5) ask for. It learns from the words that the lexicon
 * knows: of the patterns of an occurrence, the longest that the lexicon lists is right. No annotation is needed.
 * @param conditions Those of the prefix rules; nothing to do without the rules.
 */
export function learnModel(
  occurrences: Occurrences,
  lexicon: Frames,
  frequencies: ReadonlyMap<string, number>,
  conditions: readonly Condition[] | undefined,
): Model {
  const cues = new Cues(occurrences, frequencies);
  const rulesFrom = (teaches?: (verb: string) => boolean) =>
    conditions && new PrefixRules(lexicon, conditions, teaches);
  const describer = (word: string, rules: PrefixRules | undefined) => cues.of(word, rules?.predict(word) ?? new Map());
  // A verb is described by rules from the other half of the lexicon, since unknown verbs taught no rule either.
  const halves = new Map([...lexicon.keys()].map((verb, place) => [verb, place % 2]));
  const foreignRules = [0, 1].map((half) => rulesFrom((verb) => halves.get(verb) !== half));

  const lessons = [...lexicon].flatMap(([word, entry]): Lesson[] => {
    const telling = (occurrences.byWord.get(word) ?? []).filter(
      ({ signature, patterns }) =>
        // Lexicons seldom list `sich öffnen` beside `öffnen`, so their silence says nothing about a reflexive.
        patterns.length > 1 && !signature.includes(" r/") && patterns.some(({ frame }) => entry.has(frame)),
    );
    const describe = describer(word, foreignRules[halves.get(word)!]);
    // Evenly spaced occurrences stand for all, so that a frequent verb teaches no more than a rare one.
    const total = totalOf(telling);
    const stride = Math.max(1, total / LESSONS_PER_WORD);
    let passed = stride / 2;
    return telling.flatMap(({ patterns, count }) => {
      const drawn = Math.floor((passed + count) / stride) - Math.floor(passed / stride);
      passed += count;
      if (drawn === 0) return [];
      const right = likeliest(patterns.map((pattern) => (entry.has(pattern.frame) ? lengthOf(pattern) : 0)));
      return { alternatives: patterns.map(describe), right, weight: drawn / LESSONS_PER_WORD };
    });
  });

  const weights = fitWeights(lessons, Object.values(CUES), PRIOR_PRECISION);
  const rules = rulesFrom();
  return {
    weights: Object.fromEntries(Object.keys(CUES).map((name, cue) => [name, weights[cue]!])),
    disambiguate(word) {
      const describe = describer(word, rules);
      return ({ patterns }) => (patterns.length > 1 ? chancesOf(patterns.map(describe), weights) : [1]);
    },
  };
}
