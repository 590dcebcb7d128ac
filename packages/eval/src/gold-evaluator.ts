import { type Classification, classificationOf, defineEvaluator, type Scores, VerbclassError } from "@verbclass/core";
import { agreement, randomBaseline, upperBound } from "./measures/agreement.ts";
import { type AlignedVerbs, type Alignment, alignVerbs, classCount } from "./measures/alignment.ts";
import { normalisedPurities } from "./measures/normalised-purity.ts";
import { pairCounter, pairF } from "./measures/pairs.ts";
import { bootstrapInterval, chiSquaredTest } from "./measures/significance.ts";

const RESAMPLES = 1000;

/** PairF of a draw of verbs, unless it holds no pair at all. */
function resampledPairF(alignment: Alignment): (weights: Float64Array) => number | undefined {
  const count = pairCounter(alignment);
  return (weights) => {
    const pairs = count(weights);
    return pairs.found + pairs.gold > 0 ? pairF(pairs) : undefined;
  };
}

function goldScores(aligned: AlignedVerbs, { runs, resamples, seed }: Record<"runs" | "resamples" | "seed", number>) {
  const { verbs, missing, found } = aligned;
  const [pairFLow, pairFHigh] = bootstrapInterval(verbs.length, resampledPairF(aligned), resamples, seed);
  const baseline = randomBaseline(aligned.gold, runs, seed);
  const bound = upperBound(aligned.gold, runs, seed);
  return {
    ...agreement(aligned),
    ...normalisedPurities(aligned),
    pairFLow,
    pairFHigh,
    baselinePairF: baseline.pairF,
    baselineAdjustedRand: baseline.adjustedRand,
    baselineAdjustedRand2006: baseline.adjustedRand2006,
    upperBoundPairF: bound.pairF,
    upperBoundAdjustedRand: bound.adjustedRand,
    upperBoundAdjustedRand2006: bound.adjustedRand2006,
    scoredVerbs: verbs.length,
    clusters: classCount(found),
    goldClasses: classCount(aligned.gold),
    unassignedVerbs: found.filter((clusters) => clusters.length === 0).length,
    missingVerbs: missing.length,
    missing,
  };
}

export type GoldScores = ReturnType<typeof goldScores>;

export const goldEvaluator = defineEvaluator({
  name: "gold",
  summary: "Agreement with a gold standard, with baseline, upper bound and interval",
  options: {
    runs: { type: "integer", default: 50, min: 1, max: 10_000, summary: "draws for baseline and upper bound" },
    resamples: { type: "integer", default: RESAMPLES, min: 1, max: 100_000, summary: "draws for the interval" },
    hard: { type: "boolean", default: false, summary: "score only the first class of each verb" },
  },
  create:
    ({ runs, resamples, hard }, { seed, note }) =>
    ({ classes, gold }) => {
      if (!gold) throw new VerbclassError("there is no gold standard", "Name one with --gold");
      const members = hard ? classes.members.map((member) => ({ ...member, also: [] })) : classes.members;
      const aligned = alignVerbs(classificationOf({ members }), gold);
      const scores = goldScores(aligned, { runs, resamples, seed });
      if (scores.upperBoundPairF === 0) {
        note(
          `no two of the ${scores.scoredVerbs} gold verbs that were found share a gold class, so the scores say little; cluster with --verbs and the gold standard`,
        );
      }
      return scores;
    },
});

/** Whether two clusterings differ in PairF, on the gold verbs that both have. */
export function compareClasses(first: Classification, second: Classification, gold: Classification, seed = 1): Scores {
  const among = (verbs: readonly string[]) => new Map(verbs.map((verb) => [verb, gold.get(verb)!]));
  const { verbs } = alignVerbs(second, among(alignVerbs(first, gold).verbs));
  const shared = new Set(verbs.map((verb) => verb.toLowerCase()));
  const common = among([...gold.keys()].filter((verb) => shared.has(verb.toLowerCase())));
  const [ours, theirs] = [pairCounter(alignVerbs(first, common)), pairCounter(alignVerbs(second, common))];
  const difference = (weights?: Float64Array) => pairF(ours(weights)) - pairF(theirs(weights));
  const [differenceLow, differenceHigh] = bootstrapInterval(verbs.length, difference, RESAMPLES, seed);
  return {
    comparedVerbs: verbs.length,
    otherPairF: pairF(theirs()),
    difference: difference(),
    differenceLow,
    differenceHigh,
    ...chiSquaredTest(ours(), theirs()),
  };
}
