/** Compressed rows: row `r` has the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly starts: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

/** Row after row. */
export interface DenseMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

export type Matrix = SparseMatrix | DenseMatrix;

export function isSparse(matrix: Matrix): matrix is SparseMatrix {
  return "starts" in matrix;
}

export function denseMatrix(rows: number, columns: number): DenseMatrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

/** One row, sharing the matrix's memory. */
export function rowOf({ columns, values }: DenseMatrix, row: number): Float64Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

/** Visits the entries of a row that are not zero. */
export function forEachInRow(matrix: Matrix, row: number, visit: (column: number, value: number) => void): void {
  const indices = isSparse(matrix) ? matrix.indices : undefined;
  const start = isSparse(matrix) ? matrix.starts[row] : row * matrix.columns;
  const end = isSparse(matrix) ? matrix.starts[row + 1] : start + matrix.columns;
  for (let at = start; at < end; at++) {
    const value = matrix.values[at];
    if (value !== 0) visit(indices ? indices[at] : at - start, value);
  }
}

export function toDense(matrix: Matrix): DenseMatrix {
  if (!isSparse(matrix)) return matrix;
  const dense = denseMatrix(matrix.rows, matrix.columns);
  for (let row = 0; row < matrix.rows; row++) {
    forEachInRow(matrix, row, (column, value) => {
      dense.values[row * matrix.columns + column] = value;
    });
  }
  return dense;
}

/** The named rows, in the order given. */
export function selectRows(matrix: Matrix, rows: readonly number[]): Matrix {
  return selectRowsOfBoth(matrix, matrix, rows);
}

/** Like `selectRows`, where the rows of a second matrix of the same kind are numbered on from those of the first. */
export function selectRowsOfBoth(matrix: Matrix, below: Matrix, rows: readonly number[]): Matrix {
  const locate = <Kind>(row: number) =>
    (row < matrix.rows ? [matrix, row] : [below, row - matrix.rows]) as [Kind, number];
  if (!isSparse(matrix)) {
    const selected = denseMatrix(rows.length, matrix.columns);
    for (const [to, row] of rows.entries())
      selected.values.set(rowOf(...locate<DenseMatrix>(row)), to * matrix.columns);
    return selected;
  }
  const sources = rows.map(locate<SparseMatrix>);
  const starts = new Int32Array(rows.length + 1);
  for (const [to, [source, from]] of sources.entries()) {
    starts[to + 1] = starts[to] + source.starts[from + 1] - source.starts[from];
  }
  const indices = new Int32Array(starts[rows.length]);
  const values = new Float64Array(indices.length);
  for (const [to, [source, from]] of sources.entries()) {
    indices.set(source.indices.subarray(source.starts[from], source.starts[from + 1]), starts[to]);
    values.set(source.values.subarray(source.starts[from], source.starts[from + 1]), starts[to]);
  }
  return { rows: rows.length, columns: matrix.columns, starts, indices, values };
}

/** Where each key's run starts once the first `size` keys are sorted; the last element is `size`. */
export function runStarts(keys: Int32Array, size: number, distinct: number): Int32Array {
  const starts = new Int32Array(distinct + 1);
  for (let at = 0; at < size; at++) starts[keys[at] + 1]++;
  for (let key = 0; key < distinct; key++) starts[key + 1] += starts[key];
  return starts;
}

/** Swaps rows and columns. Every row of the result is in column order. */
export function transpose(matrix: Omit<SparseMatrix, "values"> & { values: Float64Array | Int32Array }): SparseMatrix {
  const size = matrix.starts[matrix.rows];
  const starts = runStarts(matrix.indices, size, matrix.columns);
  const next = starts.slice();
  const indices = new Int32Array(size);
  const values = new Float64Array(size);
  for (let row = 0; row < matrix.rows; row++) {
    for (let at = matrix.starts[row], end = matrix.starts[row + 1]; at < end; at++) {
      const to = next[matrix.indices[at]]++;
      indices[to] = row;
      values[to] = matrix.values[at];
    }
  }
  return { rows: matrix.columns, columns: matrix.rows, starts, indices, values };
}

/** The array itself if it has this length, or else a copy with room to spare. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const grown = new Int32Array(2 * length);
  grown.set(array);
  return grown;
}
