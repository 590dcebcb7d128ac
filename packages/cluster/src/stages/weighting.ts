import {
  defineStage,
  type Guests,
  hostRows,
  type Matrix,
  PACKED_UNITS,
  packRows,
  type SparseMatrix,
  type StageInput,
  unpackRows,
  VerbclassError,
  type View,
} from "@verbclass/core";
import { rowSums, sparseRows, toSparse, unitRows } from "../algebra/rows.ts";

const WEIGHING = {
  weight: { type: "number", default: 1, min: 0, max: 1000, summary: "The view's share in a cosine over all views" },
  small: { type: "integer", min: 1, summary: "In a corpus of fewer clauses, the weight grows by the same factor" },
  round: {
    type: "boolean",
    default: false,
    summary: `Rounds to multiples of 1/${PACKED_UNITS}, which saves room`,
  },
} as const;

/**
 * The most by which a small corpus raises the view's weight. Even in a few hundred sentences the other views help to
 * break ties, so they must keep some share.
 */
const MOST_GROWTH = 32;

/** The values as they are after packing, so that a store can keep them packed. */
function roundedRows(matrix: Matrix): SparseMatrix {
  return unpackRows(packRows(toSparse(matrix)), matrix.columns);
}

/**
 * Makes a stage that weighs the last view. Its rows are scaled to length 1, so that frequent and rare verbs are
 * comparable.
 */
function weighing(
  stage: string,
  { weight, small, round }: { weight: number; small?: number | undefined; round: boolean },
  weigh: (counts: Matrix, guests: Guests) => Matrix,
) {
  return ({ views, counts, guests }: StageInput): View[] => {
    const view = views.at(-1);
    if (view?.unit !== "count") {
      throw new VerbclassError(`${stage} found no counts`, "Put it right after a stage that counts, such as heads");
    }
    const share = weight * (small ? Math.min(Math.max(small / counts.totals.clauses, 1), MOST_GROWTH) : 1);
    const matrix = unitRows(weigh(view.matrix, guests));
    // A cosine multiplies two rows, which squares the view's weight. So the weight is the root of the wanted share.
    return views.with(-1, {
      ...view,
      unit: "weight",
      matrix: round ? roundedRows(matrix) : matrix,
      weight: Math.sqrt(share),
    });
  };
}

/**
 * max(0, ln(P(f | v) / P(f))) · n / (n + discount), where P(f) is from the counts to the power `smooth`
 * (Levy, Goldberg and Dagan 2015) and the discount distrusts small counts n (after Pantel and Lin 2002).
 */
function positiveInformation(counts: Matrix, smooth: number, discount: number, guests: Guests): SparseMatrix {
  const totals = new Float64Array(counts.columns);
  const { starts, indices, values } = toSparse(counts);
  for (const row of hostRows(counts.rows, guests))
    for (let at = starts[row]; at < starts[row + 1]; at++) totals[indices[at]] += values[at];
  const smoothed = totals.map((total) => total ** smooth);
  const all = smoothed.reduce((sum, total) => sum + total, 0);
  const sizes = rowSums(counts);
  return sparseRows(counts.rows, counts.columns, counts.values.length, (row, put) => {
    const scale = all / sizes[row];
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const count = values[at];
      const ratio = (count * scale) / smoothed[indices[at]];
      // The ratio of a feature that only guests have is infinite.
      if (ratio > 1 && ratio < Infinity) put(indices[at], (Math.log(ratio) * count) / (count + discount));
    }
  });
}

/**
 * Drops the values below `floor` times their row's length. Frequent verbs have thousands of them, which hardly change a
 * cosine but take much of its time. A very long row has only small values, so those above its quadratic mean always stay.
 */
function withoutFaint(matrix: SparseMatrix, floor: number): SparseMatrix {
  if (floor === 0) return matrix;
  const { rows, columns, starts, indices, values } = matrix;
  const squares = rowSums(matrix, 2);
  return sparseRows(rows, columns, values.length, (row, put) => {
    const least = Math.sqrt(squares[row] * Math.min(floor ** 2, 1 / (starts[row + 1] - starts[row] + 1)));
    for (let at = starts[row]; at < starts[row + 1]; at++) if (values[at] >= least) put(indices[at], values[at]);
  });
}

export const ppmi = defineStage({
  name: "ppmi",
  summary: "Weighs the last view by positive pointwise mutual information",
  tables: [],
  takesGuests: true,
  options: {
    smooth: { type: "number", default: 0.8, min: 0.1, max: 1, summary: "Below 1, rare features count for less" },
    discount: { type: "number", default: 1.5, min: 0, summary: "The count at which a feature has half its weight" },
    floor: { type: "number", default: 0, min: 0, max: 1, summary: "Drops values below this share of a row's length" },
    ...WEIGHING,
  },
  create: ({ smooth, discount, floor, ...weight }) =>
    weighing("ppmi", weight, (counts, guests) =>
      withoutFaint(positiveInformation(counts, smooth, discount, guests), floor),
    ),
});

export const roots = defineStage({
  name: "roots",
  summary: "Weighs the last view by the square roots of its probabilities, as Hellinger's distance does",
  tables: [],
  takesGuests: true,
  options: WEIGHING,
  create: (weight) => weighing("roots", weight, (counts) => ({ ...counts, values: counts.values.map(Math.sqrt) })),
});
