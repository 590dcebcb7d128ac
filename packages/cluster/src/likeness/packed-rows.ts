// Rows of length 1 in four bytes for each entry, a third of what a sparse matrix takes. A process that answers one
// question spends most of its time on reading them.
import type { SparseMatrix } from "@verbclass/core";
import type { Entries } from "./telling.ts";

const LARGEST = 0x7fff;

export interface PackedRows {
  starts: Int32Array;
  /** How far each entry's column lies from the one before. Entries of the value 0 bridge a gap that is too wide. */
  steps: Int16Array;
  /** In units of 1 / `LARGEST`. */
  values: Int16Array;
}

export function packRows({ rows, starts, indices, values }: SparseMatrix): PackedRows {
  const stepAt = (row: number, at: number) => indices[at] - (at > starts[row] ? indices[at - 1] : 0);
  const packedStarts = new Int32Array(rows + 1);
  for (let row = 0, size = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) size += Math.ceil(Math.abs(stepAt(row, at)) / LARGEST) || 1;
    packedStarts[row + 1] = size;
  }
  const [steps, units] = [new Int16Array(packedStarts[rows]), new Int16Array(packedStarts[rows])];
  for (let row = 0, to = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      let step = stepAt(row, at);
      for (; Math.abs(step) > LARGEST; step -= steps[to++]) steps[to] = Math.sign(step) * LARGEST;
      steps[to] = step;
      units[to++] = Math.round(values[at] * LARGEST);
    }
  }
  return { starts: packedStarts, steps, values: units };
}

export function unpackRow({ starts, steps, values }: PackedRows, row: number): Entries {
  const size = starts[row + 1] - starts[row];
  const entries = { indices: new Int32Array(size), values: new Float64Array(size) };
  for (let at = 0, column = 0; at < size; at++) {
    column += steps[starts[row] + at];
    entries.indices[at] = column;
    entries.values[at] = values[starts[row] + at] / LARGEST;
  }
  return entries;
}

/** The inner product of a packed row with a dense one. */
export function productWith({ starts, steps, values }: PackedRows, row: number, dense: Float32Array): number {
  let product = 0;
  for (let at = starts[row], end = starts[row + 1], column = 0; at < end; at++) {
    column += steps[at];
    product += dense[column] * values[at];
  }
  return product / LARGEST;
}
