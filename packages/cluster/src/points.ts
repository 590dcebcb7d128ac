import { type DenseMatrix, denseMatrix, forEachInRow, rowOf, type View } from "@verbclass/core";

/** The views side by side. Where all are counts, each row becomes a probability distribution. */
export function pointsOf(views: readonly View[]): DenseMatrix {
  const points = denseMatrix(
    views[0]!.matrix.rows,
    views.reduce((sum, { matrix }) => sum + matrix.columns, 0),
  );
  const counts = views.every(({ unit }) => unit === "count");
  for (let row = 0; row < points.rows; row++) {
    const point = rowOf(points, row);
    let offset = 0;
    for (const { matrix, weight = 1 } of views) {
      forEachInRow(matrix, row, (column, value) => {
        point[offset + column] = value * weight;
      });
      offset += matrix.columns;
    }
    const total = counts ? point.reduce((sum, value) => sum + value, 0) : 0;
    if (total > 0) for (let column = 0; column < point.length; column++) point[column]! /= total;
  }
  return points;
}
