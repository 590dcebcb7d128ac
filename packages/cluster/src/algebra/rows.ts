import { denseMatrix, forEachInRow, isSparse, type Matrix, rowOf, type SparseMatrix } from "@verbclass/core";

/** The values that a row stores, sharing the matrix's memory. */
export function storedRow(matrix: Matrix, row: number): Float64Array {
  return isSparse(matrix) ? matrix.values.subarray(matrix.starts[row], matrix.starts[row + 1]) : rowOf(matrix, row);
}

/** The column of each value in `storedRow`. A dense matrix gives nothing, since it stores all columns in order. */
export function storedColumns(matrix: Matrix, row: number): Int32Array | undefined {
  return isSparse(matrix) ? matrix.indices.subarray(matrix.starts[row], matrix.starts[row + 1]) : undefined;
}

/** Each row's sum, or its sum of squares. */
export function rowSums(matrix: Matrix, power: 1 | 2 = 1): Float64Array {
  return new Float64Array(matrix.rows).map((_, row) => {
    const values = storedRow(matrix, row);
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += power === 1 ? values[at] : values[at] * values[at];
    return sum;
  });
}

/** A copy of the matrix with each row divided by its own divisor. A row whose divisor is zero stays as it is. */
export function divideRows<Kind extends Matrix>(matrix: Kind, divisors: Float64Array): Kind {
  const divided = { ...matrix, values: matrix.values.slice() };
  for (let row = 0; row < matrix.rows; row++) {
    const values = storedRow(divided, row);
    const divisor = divisors[row] || 1;
    for (let at = 0; at < values.length; at++) values[at] /= divisor;
  }
  return divided;
}

/** A copy of the matrix with each row scaled to length 1. A row of zeros stays as it is. */
export function unitRows<Kind extends Matrix>(matrix: Kind): Kind {
  return divideRows(matrix, rowSums(matrix, 2).map(Math.sqrt));
}

/** Builds a matrix of at most `capacity` entries, row by row. */
export function sparseRows(
  rows: number,
  columns: number,
  capacity: number,
  fill: (row: number, put: (column: number, value: number) => void) => void,
): SparseMatrix {
  const starts = new Int32Array(rows + 1);
  const indices = new Int32Array(capacity);
  const values = new Float64Array(capacity);
  let size = 0;
  const put = (column: number, value: number) => {
    indices[size] = column;
    values[size++] = value;
  };
  for (let row = 0; row < rows; row++) {
    fill(row, put);
    starts[row + 1] = size;
  }
  return { rows, columns, starts, indices: indices.subarray(0, size), values: values.subarray(0, size) };
}

export function toSparse(matrix: Matrix): SparseMatrix {
  if (isSparse(matrix)) return matrix;
  return sparseRows(matrix.rows, matrix.columns, matrix.values.length, (row, put) => forEachInRow(matrix, row, put));
}

/** The mean of each group of rows; sparse if the matrix is. */
export function meanRows(matrix: Matrix, groups: readonly (readonly number[])[]): Matrix {
  const { columns } = matrix;
  if (!isSparse(matrix)) {
    const means = denseMatrix(groups.length, columns);
    for (const [group, rows] of groups.entries()) {
      const mean = rowOf(means, group);
      for (const row of rows) addTo(mean, rowOf(matrix, row));
      for (let at = 0; at < columns; at++) mean[at] /= rows.length || 1;
    }
    return means;
  }
  const sums = new Float64Array(columns);
  const capacity = groups.flat().reduce((size, row) => size + storedRow(matrix, row).length, 0);
  return sparseRows(groups.length, columns, capacity, (group, put) => {
    const rows = groups[group];
    for (const row of rows) {
      forEachInRow(matrix, row, (column, value) => {
        sums[column] += value;
      });
    }
    for (const row of rows) {
      forEachInRow(matrix, row, (column) => {
        if (sums[column] !== 0) put(column, sums[column] / rows.length);
        sums[column] = 0;
      });
    }
  });
}

function addTo(sums: Float64Array, values: Float64Array): void {
  for (let at = 0; at < sums.length; at++) sums[at] += values[at];
}

/**
 * Splits a matrix into `count` narrower ones, where `parts` says to which each column goes. Empty columns are dropped.
 */
export function splitByColumn(matrix: Matrix, parts: Int32Array, count: number): SparseMatrix[] {
  const { rows, starts, indices, values } = toSparse(matrix);
  const [sizes, widths] = [new Int32Array(count), new Int32Array(count)];
  const places = new Int32Array(matrix.columns).fill(-1);
  for (let at = 0; at < starts[rows]; at++) {
    const column = indices[at];
    sizes[parts[column]]++;
    if (places[column] < 0) places[column] = widths[parts[column]]++;
  }
  return Array.from(sizes, (size, part) =>
    sparseRows(rows, widths[part], size, (row, put) => {
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        if (parts[indices[at]] === part) put(places[indices[at]], values[at]);
      }
    }),
  );
}
