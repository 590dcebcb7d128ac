import type { SparseMatrix } from "@verbclass/core";
import type { Terms } from "./terms.ts";

/** The rare columns of a matrix as an inverted index, so that a vector meets only the rows that it shares one with. */
export class IndexedColumns {
  private readonly starts: Int32Array;
  private readonly rows: Int32Array;
  private readonly values: Float32Array;
  /** term(0, y) for each value, unless the term is a product. */
  private readonly alone: Float64Array | undefined;

  /** @param lengths For each column its number of entries, or 0 to leave it out. */
  constructor(
    private readonly terms: Terms,
    matrix: SparseMatrix,
    lengths: Int32Array,
  ) {
    const starts = new Int32Array(matrix.columns + 1);
    for (let column = 0; column < matrix.columns; column++) starts[column + 1] = starts[column]! + lengths[column]!;
    const next = starts.slice();
    const rows = new Int32Array(starts.at(-1)!);
    const values = new Float32Array(rows.length);
    for (let row = 0; row < matrix.rows; row++) {
      for (let at = matrix.starts[row]!, end = matrix.starts[row + 1]!; at < end; at++) {
        const column = matrix.indices[at]!;
        if (lengths[column] === 0) continue;
        rows[next[column]!] = row;
        values[next[column]!++] = matrix.values[at]!;
      }
    }
    this.starts = starts;
    this.rows = rows;
    this.values = values;
    this.alone = terms.fast?.kernel === "product" ? undefined : Float64Array.from(values, (y) => terms.term(0, y));
  }

  /** Adds term(x, y) − term(x, 0) − term(0, y) to the sum of each row below `count` that has the column. */
  meet(column: number, x: number, count: number, sums: Float64Array): void {
    const { rows, values, alone, terms } = this;
    const end = this.starts[column + 1]!;
    let at = this.starts[column]!;
    if (alone) {
      const own = terms.term(x, 0);
      for (; at < end && rows[at]! < count; at++) sums[rows[at]!]! += terms.term(x, values[at]!) - own - alone[at]!;
    } else {
      const factor = x * terms.fast!.parameter!;
      for (; at < end; at++) {
        const row = rows[at]!;
        if (row >= count) break;
        sums[row]! += factor * values[at]!;
      }
    }
  }
}
