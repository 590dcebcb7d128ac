/** One number for each unordered pair of items: the lower triangle, row after row. */
export class PairMatrix {
  readonly values: Float32Array;

  constructor(readonly size: number) {
    this.values = new Float32Array(rowStart(size));
  }

  /** @param value Is asked once for each pair, with `j` below `i`. */
  static of(size: number, value: (i: number, j: number) => number): PairMatrix {
    const pairs = new PairMatrix(size);
    for (let i = 1, at = 0; i < size; i++) for (let j = 0; j < i; j++) pairs.values[at++] = value(i, j);
    return pairs;
  }

  /** The pairs of an item with all items before it, sharing the matrix's memory. */
  row(i: number): Float32Array {
    return this.values.subarray(rowStart(i), rowStart(i + 1));
  }

  get(i: number, j: number): number {
    return i === j ? 0 : this.values[i > j ? rowStart(i) + j : rowStart(j) + i]!;
  }

  mean(): number {
    const { values } = this;
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += values[at]!;
    return sum / (values.length || 1);
  }
}

/** Exact for up to 65,536 items. */
export function rowStart(i: number): number {
  return Math.imul(i, i - 1) >>> 1;
}
