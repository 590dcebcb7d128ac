import { type Alignment, cellsOf } from "./alignment.ts";
import { companionCounter } from "./companions.ts";
import { harmonicMean, percent } from "./ratios.ts";

/** The numbers of pairs of verbs that share a cluster, that share a gold class, and that share both. */
export interface PairCounts {
  found: number;
  gold: number;
  both: number;
}

const once = (verbs: number) => new Float64Array(verbs).fill(1);

/**
 * The baseline and the upper bound score many clusterings against one gold standard, so its counter is made only once.
 */
const goldCounters = new WeakMap<Alignment["gold"], ReturnType<typeof companionCounter>>();

/**
 * The counters for clusters, for gold classes and for both. Two verbs share both exactly when they share a cell of the
 * contingency table.
 */
function companionCounters(alignment: Alignment) {
  const gold = goldCounters.get(alignment.gold) ?? companionCounter(alignment.gold);
  goldCounters.set(alignment.gold, gold);
  return [companionCounter(alignment.found), gold, companionCounter(cellsOf(alignment).cells)];
}

function pairsOf(count: ReturnType<typeof companionCounter>, weights: Float64Array): number {
  const companions = count(weights);
  let twice = 0;
  for (let verb = 0; verb < weights.length; verb++) twice += weights[verb] * (companions[verb] - weights[verb]);
  return twice / 2;
}

/**
 * Makes the function that counts pairs of verbs. For the bootstrap, `weights` says how often each verb was drawn; the
 * copies of one verb form no pair.
 */
export function pairCounter(alignment: Alignment): (weights?: Float64Array) => PairCounts {
  const counters = companionCounters(alignment);
  return (weights = once(alignment.gold.length)) => {
    const [found, gold, both] = counters.map((count) => pairsOf(count, weights));
    return { found, gold, both };
  };
}

/** Pairwise F in percent (Hatzivassiloglou and McKeown 1993). */
export function pairF({ found, gold, both }: PairCounts): number {
  return percent(2 * both, found + gold);
}

/** Precision and recall averaged over verbs (Bagga and Baldwin 1998), in percent. */
export function bCubed(alignment: Alignment) {
  const weights = once(alignment.gold.length);
  const [found, gold, both] = companionCounters(alignment).map((count) => count(weights));
  const mean = (whole: Float64Array) =>
    percent(
      both.reduce((sum, right, verb) => sum + right / whole[verb], 0),
      weights.length,
    );
  const [bCubedPrecision, bCubedRecall] = [mean(found), mean(gold)];
  return { bCubedF: harmonicMean(bCubedPrecision, bCubedRecall), bCubedPrecision, bCubedRecall };
}
