import { type Costs, forEachInRow, isSparse, type Matrix, rowOf } from "@verbclass/core";

/** Costs against the rows of `ys`, for a distance that can only compare one pair of full vectors at a time. */
export function plainCosts(cost: (x: Float64Array, y: Float64Array) => number, ys: Matrix): Costs {
  const buffers = [new Float64Array(ys.columns), new Float64Array(ys.columns)] as const;
  const fullRow = (matrix: Matrix, row: number, buffer: Float64Array) => {
    if (!isSparse(matrix)) return rowOf(matrix, row);
    buffer.fill(0);
    forEachInRow(matrix, row, (column, value) => {
      buffer[column] = value;
    });
    return buffer;
  };
  return (xs, first, outs) => {
    for (const [row, out] of outs.entries()) {
      const x = fullRow(xs, first + row, buffers[0]);
      for (let at = 0; at < out.length; at++) out[at] = cost(x, fullRow(ys, at, buffers[1]));
    }
  };
}
