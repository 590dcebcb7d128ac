// Pairs of verbs that people have rated for similarity, and how well a measure of similarity agrees with them.
import { quote, readSheet, singleInput, VerbclassError } from "@verbclass/core";
import { spearman } from "./measures/correlation.ts";
import { bootstrapInterval } from "./measures/significance.ts";

const RESAMPLES = 1000;
const LEAST_PAIRS = 3;

export interface RatedPair {
  verbs: readonly [string, string];
  rating: number;
}

export type PairScores = {
  spearman: number;
  spearmanLow: number;
  spearmanHigh: number;
  scoredPairs: number;
  missingPairs: number;
  missingVerbs: number;
  missing: string[];
};

/** Reads a table with two verbs and a rating on each row. A rating may have a decimal comma. */
export async function readRatedPairs(path: string): Promise<RatedPair[]> {
  const input = await singleInput(path);
  const rows = await readSheet(input, ["first", "second", "score"]);
  return rows.map(({ cells, line }) => {
    const [first, second, typed = ""] = cells;
    const rating = typed === "" ? Number.NaN : Number(typed.replace(",", "."));
    if (first && second && Number.isFinite(rating)) return { verbs: [first, second], rating };
    throw new VerbclassError(
      `found ${quote(cells.join(" "))}, expected two verbs and a number`,
      "Give each pair a row, under the header first, second, score",
      { file: input.name, line },
    );
  });
}

/**
 * Correlates ratings with similarities. The interval draws the pairs with replacement.
 * @param similarities One for each pair, or nothing for a pair that cannot be measured.
 * @param missing The verbs that could not be measured.
 */
export function scorePairs(
  pairs: readonly RatedPair[],
  similarities: readonly (number | undefined)[],
  missing: string[],
  seed: number,
): PairScores {
  const scored = [...pairs.keys()].filter((at) => similarities[at] !== undefined);
  if (scored.length < LEAST_PAIRS) {
    throw new VerbclassError(
      `the input has both verbs of ${scored.length} of the ${pairs.length} pairs, expected at least ${LEAST_PAIRS}`,
      "Check that the pairs are lemmas of the input's language",
    );
  }
  const correlation = (places: number[]) =>
    spearman(
      places.map((at) => pairs[at].rating),
      places.map((at) => similarities[at]!),
    );
  const whole = correlation(scored);
  if (whole === undefined) {
    throw new VerbclassError(
      "all pairs have the same rating or the same similarity, so they have no ranks to correlate",
      "Check the column of ratings",
    );
  }
  const drawn = (times: Float64Array) => scored.flatMap((pair, at) => Array<number>(times[at]).fill(pair));
  const [low, high] = bootstrapInterval(scored.length, (times) => correlation(drawn(times)), RESAMPLES, seed);
  return {
    spearman: whole,
    spearmanLow: low,
    spearmanHigh: high,
    scoredPairs: scored.length,
    missingPairs: pairs.length - scored.length,
    missingVerbs: missing.length,
    missing,
  };
}
