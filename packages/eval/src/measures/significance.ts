import { seededRandom } from "@verbclass/core";
import type { PairCounts } from "./pairs.ts";

/**
 * The 95% percentile interval of a statistic when the verbs are drawn with replacement (Efron 1979).
 * @param statistic Receives how often each verb was drawn, and returns nothing for a draw on which it is undefined.
 */
export function bootstrapInterval(
  verbs: number,
  statistic: (weights: Float64Array) => number | undefined,
  resamples: number,
  seed: number,
): [number, number] {
  const random = seededRandom(seed);
  const weights = new Float64Array(verbs);
  const values: number[] = [];
  for (let resample = 0; resample < resamples; resample++) {
    weights.fill(0);
    for (let draw = 0; draw < verbs; draw++) weights[Math.floor(random() * verbs)]++;
    const value = statistic(weights);
    if (value !== undefined) values.push(value);
  }
  values.sort((a, b) => a - b);
  const tail = Math.floor(values.length * 0.025);
  return [values[tail] ?? 0, values.at(-1 - tail) ?? 0];
}

/** P(χ² > x) at one degree of freedom, which is erfc √(x/2) (Abramowitz and Stegun 7.1.26; error below 2e-7). */
function chiSquaredTail(x: number): number {
  const t = 1 / (1 + 0.3275911 * Math.sqrt(x / 2));
  const coefficients = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
  return x === 0 ? 1 : coefficients.reduce((sum, coefficient) => (sum + coefficient) * t, 0) * Math.exp(-x / 2);
}

/**
 * Pearson's test of whether two PairF scores differ, with one degree of freedom (Schulte im Walde 2006, section 3.2).
 * The table has a row for each clustering, with its right pairs and the mean of its wrong and missed pairs. That makes
 * the row's share of right pairs equal to PairF.
 */
export function chiSquaredTest(first: PairCounts, second: PairCounts): { chiSquared: number; pValue: number } {
  const wrong = ({ found, gold, both }: PairCounts) => (found + gold) / 2 - both;
  const [a, b, c, d] = [first.both, wrong(first), second.both, wrong(second)];
  const margins = (a + b) * (c + d) * (a + c) * (b + d);
  const chiSquared = margins > 0 ? ((a + b + c + d) * (a * d - b * c) ** 2) / margins : 0;
  return { chiSquared, pValue: chiSquaredTail(chiSquared) };
}
