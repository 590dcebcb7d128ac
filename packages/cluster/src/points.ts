import { type Matrix, toDense, type View } from "@verbclass/core";
import { divideRows, rowSums, storedColumns, storedRow } from "./algebra/rows.ts";

/**
 * A matrix with at most this many columns is stored densely, since skipping its zeros would cost more than it saves.
 */
const NARROW = 512;

export function areDistributions(views: readonly View[]): boolean {
  return foreground(views).every(({ unit }) => unit === "count" || unit === "probability");
}

/** The views that describe the verbs, which are all but the background. */
export function foreground(views: readonly View[]): View[] {
  return views.filter(({ unit }) => unit !== "background");
}

/** The squared length of a point, where each view has rows of length 1. */
export function squaredWeight(views: readonly View[]): number {
  return foreground(views).reduce((sum, { weight = 1 }) => sum + weight ** 2, 0);
}

/** The count views divided by each row's total over all of them, so that together they are one distribution. */
export function asProbabilities(views: readonly View[]): View[] {
  const sums = views.filter(({ unit }) => unit === "count").map(({ matrix }) => rowSums(matrix));
  const totals = sums[0]?.map((_, row) => sums.reduce((total, sum) => total + sum[row], 0));
  return views.map((view) =>
    view.unit === "count" ? { ...view, unit: "probability", matrix: divideRows(view.matrix, totals) } : view,
  );
}

/** The views side by side, each times its weight. Where all are counts or probabilities, each row sums to 1. */
export function pointsOf(views: readonly View[]): Matrix {
  const points = sideBySide(asProbabilities(foreground(views)));
  return areDistributions(views) ? divideRows(points, rowSums(points)) : points;
}

function sideBySide(views: readonly View[]): Matrix {
  const { rows } = views[0].matrix;
  const columns = views.reduce((sum, { matrix }) => sum + matrix.columns, 0);
  const stored = views.reduce((sum, { matrix }) => sum + matrix.values.length, 0);
  const dense = columns <= NARROW || stored >= (rows * columns) / 2;
  if (views.length === 1 && (views[0].weight ?? 1) === 1) return dense ? toDense(views[0].matrix) : views[0].matrix;
  const starts = new Int32Array(rows + 1);
  const indices = new Int32Array(stored);
  const values = new Float64Array(stored);
  for (let row = 0, size = 0; row < rows; row++) {
    let offset = 0;
    for (const { matrix, weight = 1 } of views) {
      const [given, places] = [storedRow(matrix, row), storedColumns(matrix, row)];
      for (let at = 0; at < given.length; at++) {
        if (given[at] === 0) continue;
        indices[size] = offset + (places ? places[at] : at);
        values[size++] = given[at] * weight;
      }
      offset += matrix.columns;
    }
    starts[row + 1] = size;
  }
  const points = { rows, columns, starts, indices, values };
  return dense ? toDense(points) : points;
}
