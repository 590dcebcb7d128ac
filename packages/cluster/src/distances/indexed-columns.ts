import type { SparseMatrix } from "@verbclass/core";
import { SparseKernel } from "../algebra/sparse-kernel.ts";
import type { Terms } from "./terms.ts";

/**
 * An inverted index of the rare columns of a matrix. With it, a vector is compared only with the rows that share a
 * feature with it.
 */
export class IndexedColumns {
  private readonly index: SparseKernel;
  private readonly sums: Float64Array;
  /** The address where the columns of one vector are listed for the kernel. */
  private readonly list: number;

  /** @param lengths For each column its number of entries, or 0 to leave it out. */
  constructor(
    private readonly terms: Terms,
    matrix: SparseMatrix,
    lengths: Int32Array,
  ) {
    this.list = 4 * matrix.rows;
    this.index = new SparseKernel(matrix, { free: this.list + 12 * matrix.columns, rowBytes: 4, lengths });
    this.sums = new Float64Array(matrix.rows);
  }

  /**
   * Compares a vector x with each of the first `count` rows y. The result starts from `base`, and each column that both
   * have adds term(x, y) − term(x, 0) − term(0, y). The next call overwrites the returned array.
   */
  meet(values: Float64Array, columns: Int32Array | undefined, count: number, base: Float32Array | Float64Array) {
    const { sums, list } = this;
    const { bounds, words, floats, kernel } = this.index;
    const { term, fast } = this.terms;
    const factor = fast?.kernel === "product" ? fast.parameter : undefined;
    let end = list / 4;
    for (let at = 0; at < values.length; at++) {
      if (values[at] === 0) continue;
      const column = columns ? columns[at] : at;
      words[end++] = bounds[column];
      words[end++] = bounds[column + 1];
      floats[end++] = values[at] * (factor ?? 1);
    }
    if (factor !== undefined) {
      floats.set(base);
      kernel.addColumns(list, 4 * end, 4 * count);
      return floats;
    }
    sums.set(base);
    for (let item = list / 4; item < end; item += 3) {
      const x = floats[item + 2];
      const alone = term(x, 0);
      for (let at = words[item] / 4, last = words[item + 1] / 4; at < last && words[at] < 4 * count; at += 2) {
        sums[words[at] >> 2] += term(x, floats[at + 1]) - alone - term(0, floats[at + 1]);
      }
    }
    return sums;
  }
}
