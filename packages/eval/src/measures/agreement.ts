import { type Random, seededRandom } from "@verbclass/core";
import { type Alignment, classCount, type Memberships } from "./alignment.ts";
import { adjustedRand, adjustedRand2006, normalisedMutualInformation, purities } from "./contingency.ts";
import { bCubed, pairCounter, pairF } from "./pairs.ts";
import { percent } from "./ratios.ts";

/** The measures that have a baseline and an upper bound, as in Schulte im Walde (2006, Table 3). */
export interface PaperScores {
  pairF: number;
  adjustedRand: number;
  adjustedRand2006: number;
}

/**
 * All measures of how well a clustering agrees with a gold standard. Adjusted Rand and NMI go up to 1; the others are
 * percentages.
 */
export function agreement(alignment: Alignment) {
  const pairs = pairCounter(alignment)();
  return {
    pairF: pairF(pairs),
    pairPrecision: percent(pairs.both, pairs.found),
    pairRecall: percent(pairs.both, pairs.gold),
    adjustedRand: adjustedRand(alignment, pairs),
    adjustedRand2006: adjustedRand2006(alignment, pairs),
    ...purities(alignment),
    ...bCubed(alignment),
    nmi: normalisedMutualInformation(alignment),
  };
}

function meanScores(gold: Memberships, runs: number, seed: number, draw: (random: Random) => Memberships): PaperScores {
  const random = seededRandom(seed);
  const sums = { pairF: 0, adjustedRand: 0, adjustedRand2006: 0 };
  for (let run = 0; run < runs; run++) {
    const alignment = { found: draw(random), gold };
    const pairs = pairCounter(alignment)();
    sums.pairF += pairF(pairs);
    sums.adjustedRand += adjustedRand(alignment, pairs);
    sums.adjustedRand2006 += adjustedRand2006(alignment, pairs);
  }
  return {
    pairF: sums.pairF / runs,
    adjustedRand: sums.adjustedRand / runs,
    adjustedRand2006: sums.adjustedRand2006 / runs,
  };
}

/**
 * The baseline: the mean score of random assignments to as many clusters as there are gold classes (Schulte im Walde
 * 2006, section 3.1).
 */
export function randomBaseline(gold: Memberships, runs: number, seed: number): PaperScores {
  const k = classCount(gold);
  return meanScores(gold, runs, seed, (random) => gold.map(() => [Math.floor(random() * k)]));
}

/**
 * The best that a hard clustering can expect: the mean score of the gold standard itself when each verb keeps one of
 * its classes at random (Schulte im Walde 2006, section 3.1).
 */
export function upperBound(gold: Memberships, runs: number, seed: number): PaperScores {
  return meanScores(gold, gold.some((classes) => classes.length > 1) ? runs : 1, seed, (random) =>
    gold.map((classes) => [classes[Math.floor(random() * classes.length)]]),
  );
}
