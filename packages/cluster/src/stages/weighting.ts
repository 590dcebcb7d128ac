import { defineStage, type Matrix, type StageInput, VerbclassError, type View } from "@verbclass/core";
import { rowSums, sparseRows, toSparse, unitRows } from "../algebra/rows.ts";

const WEIGHT = {
  weight: { type: "number", default: 1, min: 0, max: 1000, summary: "The view's share in a cosine over all views" },
} as const;

/**
 * Makes a stage that weighs the last view. Its rows are scaled to length 1, so that frequent and rare verbs are
 * comparable.
 */
function weighing(stage: string, share: number, weigh: (counts: Matrix) => Matrix) {
  return ({ views }: StageInput): View[] => {
    const view = views.at(-1);
    if (view?.unit !== "count") {
      throw new VerbclassError(`${stage} found no counts`, "Put it right after a stage that counts, such as heads");
    }
    // A cosine multiplies two rows, which squares the view's weight. So the weight is the root of the wanted share.
    return views.with(-1, { ...view, unit: "weight", matrix: unitRows(weigh(view.matrix)), weight: Math.sqrt(share) });
  };
}

/**
 * max(0, ln(P(f | v) / P(f))) · n / (n + discount), where P(f) is from the counts to the power `smooth`
 * (Levy, Goldberg and Dagan 2015) and the discount distrusts small counts n (after Pantel and Lin 2002).
 */
function positiveInformation(counts: Matrix, smooth: number, discount: number): Matrix {
  const totals = new Float64Array(counts.columns);
  const { starts, indices, values } = toSparse(counts);
  for (let at = 0; at < starts[counts.rows]; at++) totals[indices[at]] += values[at];
  const smoothed = totals.map((total) => total ** smooth);
  const all = smoothed.reduce((sum, total) => sum + total, 0);
  const sizes = rowSums(counts);
  return sparseRows(counts.rows, counts.columns, counts.values.length, (row, put) => {
    const scale = all / sizes[row];
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const count = values[at];
      const ratio = (count * scale) / smoothed[indices[at]];
      if (ratio > 1) put(indices[at], (Math.log(ratio) * count) / (count + discount));
    }
  });
}

export const ppmi = defineStage({
  name: "ppmi",
  summary: "Weighs the last view by positive pointwise mutual information",
  tables: [],
  options: {
    smooth: { type: "number", default: 0.8, min: 0.1, max: 1, summary: "Below 1, rare features count for less" },
    discount: { type: "number", default: 1.5, min: 0, summary: "The count at which a feature has half its weight" },
    ...WEIGHT,
  },
  create: ({ smooth, discount, weight }) =>
    weighing("ppmi", weight, (counts) => positiveInformation(counts, smooth, discount)),
});

/**
 * The most by which a small corpus raises the view's weight. Even in a few hundred sentences the other views help to
 * break ties, so they must keep some share.
 */
const MOST_GROWTH = 32;

export const roots = defineStage({
  name: "roots",
  summary: "Weighs the last view by the square roots of its probabilities, as Hellinger's distance does",
  tables: [],
  options: {
    ...WEIGHT,
    small: { type: "integer", min: 1, summary: "In a corpus of fewer clauses, the weight grows by the same factor" },
  },
  create:
    ({ weight, small }) =>
    (input) => {
      const growth = small ? Math.min(Math.max(small / input.counts.totals.clauses, 1), MOST_GROWTH) : 1;
      return weighing("roots", weight * growth, (counts) => ({ ...counts, values: counts.values.map(Math.sqrt) }))(
        input,
      );
    },
});
