import { CUES, Cues, cue, UNTAUGHT } from "./cues.ts";
import { chancesOf, fitWeights, type Lesson } from "./log-linear.ts";
import { type Occurrences, totalOf } from "./occurrences.ts";
import { type Condition, type Frames, PrefixRules } from "./prefix-rules.ts";
import { type Disambiguator, lengthOf, likeliest } from "./strategies.ts";

/** The prior weights count as much as about this many verbs. */
const PRIOR_PRECISION = 2;
const LESSONS_PER_WORD = 8;
/** A preposition that a verb favours this many times and that its entry lacks is a gap in the lexicon, not a lesson. */
const UNLISTED_RATIO = 4;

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
  const untaught = UNTAUGHT.map(cue);
  // A verb is described by rules from the other half of the lexicon, since unknown verbs taught no rule either.
  const halves = new Map([...lexicon.keys()].map((verb, place) => [verb, place % 2]));
  const foreignRules = [0, 1].map((half) => rulesFrom((verb) => halves.get(verb) !== half));

  const lessons = [...lexicon].flatMap(([word, entry]): Lesson[] => {
    const telling = (occurrences.byWord.get(word) ?? []).filter(
      ({ patterns }) => patterns.length > 1 && patterns.some(({ frame }) => entry.has(frame)),
    );
    const predicted = foreignRules[halves.get(word)!]?.predict(word) ?? new Map();
    const [inContext, alone] = [cues.of(word, predicted), cues.of(word, predicted, true)];
    // Evenly spaced occurrences stand for all, so that a frequent verb teaches no more than a rare one.
    const total = totalOf(telling);
    const stride = Math.max(1, total / LESSONS_PER_WORD);
    let passed = stride / 2;
    return telling.flatMap(({ patterns, count }) => {
      const drawn = Math.floor((passed + count) / stride) - Math.floor(passed / stride);
      passed += count;
      if (drawn === 0) return [];
      const right = likeliest(patterns.map((pattern) => (entry.has(pattern.frame) ? lengthOf(pattern) : 0)));
      const alternatives = patterns.map(inContext);
      const associations = alternatives.map((values) => values[cue("association")]);
      const isGap = Math.max(...associations) - associations[right] > Math.log(UNLISTED_RATIO);
      if (isGap || alternatives.some((values) => untaught.some((place) => values[place] !== 0))) return [];
      // Known verbs are frequent and unknown ones rare, so each lesson is also taught as if its verb were a hapax.
      const weight = drawn / LESSONS_PER_WORD / 2;
      return [alternatives, patterns.map(alone)].map((described) => ({ alternatives: described, right, weight }));
    });
  });

  const weights = fitWeights(lessons, Object.values(CUES), PRIOR_PRECISION);
  const rules = rulesFrom();
  return {
    weights: Object.fromEntries(Object.keys(CUES).map((name, cue) => [name, weights[cue]])),
    disambiguate(word) {
      const describe = cues.of(word, rules?.predict(word) ?? new Map());
      return ({ patterns }) => (patterns.length > 1 ? chancesOf(patterns.map(describe), weights) : [1]);
    },
  };
}
