import type { SparseMatrix, View } from "@verbclass/core";
import { divideRows, rowSums, toSparse } from "../algebra/rows.ts";
import { foreground, squaredWeight } from "../points.ts";

/** Rows that miss the length 1 by less than this have merely been rounded. They stay, so a store keeps them only once. */
const ROUNDING = 5e-4;

/** A view with rows of length 1, so that the inner product of two rows says how alike they are. */
export interface Profile {
  features: readonly string[];
  matrix: SparseMatrix;
  /** The view's share in the likeness of two rows. The shares of all profiles add up to 1. */
  share: number;
}

/**
 * Turns views into profiles. Counts and probabilities are replaced by their square roots, since the commonest feature
 * would otherwise decide alone.
 */
export function profilesOf(views: readonly View[]): Profile[] {
  const total = squaredWeight(views) || 1;
  return foreground(views).map(({ features, matrix, unit, weight = 1 }) => {
    const rows = toSparse(unit === "weight" ? matrix : { ...matrix, values: matrix.values.map(Math.sqrt) });
    const lengths = rowSums(rows, 2).map(Math.sqrt);
    const areUnit = lengths.every((length) => length === 0 || Math.abs(length - 1) < ROUNDING);
    return { features, matrix: areUnit ? rows : divideRows(rows, lengths), share: weight ** 2 / total };
  });
}

/** Makes the function that gives each of some rows its mean likeness to the others, up to 1. */
export function centrality(profiles: readonly Profile[]): (rows: readonly number[]) => number[] {
  const sums = new Float64Array(Math.max(0, ...profiles.map(({ matrix }) => matrix.columns)));
  return (rows) => {
    const likeness = rows.map(() => 0);
    for (const { matrix, share } of profiles) {
      const { starts, indices, values } = matrix;
      for (const row of rows) for (let at = starts[row]; at < starts[row + 1]; at++) sums[indices[at]] += values[at];
      for (const [place, row] of rows.entries()) {
        let product = 0;
        for (let at = starts[row]; at < starts[row + 1]; at++) product += values[at] * (sums[indices[at]] - values[at]);
        likeness[place] += (share * product) / (rows.length - 1 || 1);
      }
      for (const row of rows) for (let at = starts[row]; at < starts[row + 1]; at++) sums[indices[at]] = 0;
    }
    return likeness;
  };
}

/** The views in which the cosine of two rows is their likeness. */
export function likenessViews(views: readonly View[]): View[] {
  return profilesOf(views).map(({ share, ...view }) => ({
    ...view,
    name: "",
    unit: "weight",
    weight: Math.sqrt(share),
  }));
}
