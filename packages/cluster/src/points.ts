import { denseMatrix, forEachInRow, isSparse, type Matrix, rowOf, type View } from "@verbclass/core";
import { divideRows, rowSums, sparseRows } from "./algebra/rows.ts";

/** Up to this many columns, zeros are cheaper to store than to skip. */
const NARROW = 512;

export function areDistributions(views: readonly View[]): boolean {
  return views.every(({ unit }) => unit === "count" || unit === "probability");
}

/** The count views divided by each row's total over all of them, so that together they are one distribution. */
export function asProbabilities(views: readonly View[]): View[] {
  const sums = views.filter(({ unit }) => unit === "count").map(({ matrix }) => rowSums(matrix));
  const totals = sums[0]?.map((_, row) => sums.reduce((total, sum) => total + sum[row]!, 0));
  return views.map((view) =>
    view.unit === "count" ? { ...view, unit: "probability", matrix: divideRows(view.matrix, totals!) } : view,
  );
}

/** The views side by side, each times its weight. Where all are counts or probabilities, each row sums to 1. */
export function pointsOf(views: readonly View[]): Matrix {
  const points = sideBySide(asProbabilities(views));
  return areDistributions(views) ? divideRows(points, rowSums(points)) : points;
}

function sideBySide(views: readonly View[]): Matrix {
  const { rows } = views[0]!.matrix;
  const columns = views.reduce((sum, { matrix }) => sum + matrix.columns, 0);
  const stored = views.reduce((sum, { matrix }) => sum + matrix.values.length, 0);
  const fill = (row: number, put: (column: number, value: number) => void) => {
    let offset = 0;
    for (const { matrix, weight = 1 } of views) {
      forEachInRow(matrix, row, (column, value) => put(offset + column, value * weight));
      offset += matrix.columns;
    }
  };
  if (columns > NARROW && stored < (rows * columns) / 2) return sparseRows(rows, columns, stored, fill);
  if (views.length === 1 && !isSparse(views[0]!.matrix) && (views[0]!.weight ?? 1) === 1) return views[0]!.matrix;
  const points = denseMatrix(rows, columns);
  for (let row = 0; row < rows; row++) {
    const point = rowOf(points, row);
    fill(row, (column, value) => {
      point[column] = value;
    });
  }
  return points;
}
