// Rows of length 1 in four bytes for each entry, a third of what a sparse matrix takes. A process that answers one
// question spends most of its time on reading them.
import type { SparseMatrix } from "./matrix.ts";

/** Packed values are whole multiples of one over this, so a matrix of such values loses nothing by being packed. */
export const PACKED_UNITS = 25_000;
const LONGEST_STEP = 0x7fff;

export interface PackedRows {
  starts: Int32Array;
  /** How far each entry's column lies from the one before. Entries of the value 0 bridge a gap that is too wide. */
  steps: Int16Array;
  /** In `PACKED_UNITS`. */
  values: Int16Array;
}

/** Whether `unpackRows` would give the same matrix again. */
export function packsExactly({ rows, starts, values }: SparseMatrix): boolean {
  for (let at = 0; at < starts[rows]; at++) {
    const value = values[at];
    if (value === 0 || Math.abs(value) > 1 || Math.round(value * PACKED_UNITS) / PACKED_UNITS !== value) return false;
  }
  return true;
}

export function packRows({ rows, starts, indices, values }: SparseMatrix): PackedRows {
  const stepAt = (row: number, at: number) => indices[at] - (at > starts[row] ? indices[at - 1] : 0);
  const packedStarts = new Int32Array(rows + 1);
  for (let row = 0, size = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++)
      size += Math.ceil(Math.abs(stepAt(row, at)) / LONGEST_STEP) || 1;
    packedStarts[row + 1] = size;
  }
  const [steps, units] = [new Int16Array(packedStarts[rows]), new Int16Array(packedStarts[rows])];
  for (let row = 0, to = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      let step = stepAt(row, at);
      for (; Math.abs(step) > LONGEST_STEP; step -= steps[to++]) steps[to] = Math.sign(step) * LONGEST_STEP;
      steps[to] = step;
      units[to++] = Math.round(values[at] * PACKED_UNITS);
    }
  }
  return { starts: packedStarts, steps, values: units };
}

/** The rows from `first` up to `end`, by default all. */
export function unpackRows(
  packed: PackedRows,
  columns: number,
  first = 0,
  end = packed.starts.length - 1,
): SparseMatrix {
  const { steps, values: units } = packed;
  const starts = new Int32Array(end - first + 1);
  const indices = new Int32Array(packed.starts[end] - packed.starts[first]);
  const values = new Float64Array(indices.length);
  let size = 0;
  for (let row = first; row < end; row++) {
    for (let at = packed.starts[row], stop = packed.starts[row + 1], column = 0; at < stop; at++) {
      column += steps[at];
      if (units[at] === 0) continue;
      indices[size] = column;
      values[size++] = units[at] / PACKED_UNITS;
    }
    starts[row - first + 1] = size;
  }
  return { rows: end - first, columns, starts, indices: indices.subarray(0, size), values: values.subarray(0, size) };
}
