// A rare verb seldom shows both variants, but the verbs that share its fillers do. This lends it their evidence.
import {
  type Context,
  type Counts,
  countView,
  createPlugin,
  type SparseMatrix,
  sumOf,
  type View,
} from "@verbclass/core";

/** The stages that describe a verb by the words in its slots. */
export const NEIGHBOUR_STAGES = ["heads", "ppmi:discount=0.5"];
/** A verb with this many clauses has half the say of a very frequent one. */
const HALF_SAY = 20;
/** A feature's mean starts from that of all verbs, with the say of this many frequent ones. */
const PRIOR_SAY = 2;

/**
 * Makes a function from a value for each verb to the mean value of each verb's neighbours, less that of all verbs.
 * Each feature takes the mean of the other verbs that have it, and a verb takes the mean of its features. On VerbNet
 * that does as well as the 30 nearest verbs, and it takes two passes over the table where those compare all pairs.
 */
export async function neighbourMeans(
  counts: Counts,
  context: Context,
): Promise<(values: readonly number[]) => number[]> {
  const frames = counts.table("frames");
  const { verbs } = frames;
  const frequencies = verbs.map((verb) => frames.total(verb));
  let views: readonly View[] = [];
  for (const stage of NEIGHBOUR_STAGES)
    views = await createPlugin("stage", stage, context)({ counts, verbs, frequencies, views, countView });
  const { starts, indices, values: strengths, columns } = views[0].matrix as SparseMatrix;
  const says = frequencies.map((clauses) => clauses / (clauses + HALF_SAY));
  const byFeature = (values: readonly number[]) => {
    const sums = new Float64Array(columns);
    for (const [row, value] of values.entries())
      for (let at = starts[row]; at < starts[row + 1]; at++) sums[indices[at]] += value;
    return sums;
  };
  const totals = byFeature(says);
  return (values) => {
    const mean = sumOf(values.map((value, row) => value * says[row])) / sumOf(says);
    const votes = values.map((value, row) => (value - mean) * says[row]);
    const sums = byFeature(votes);
    return votes.map((own, row) => {
      let [sum, strength] = [0, 0];
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        sum += (strengths[at] * (sums[indices[at]] - own)) / (totals[indices[at]] - says[row] + PRIOR_SAY);
        strength += strengths[at];
      }
      // Rows have length 1, so adding 1 draws a verb with few features towards 0.
      return sum / (strength + 1);
    });
  };
}
