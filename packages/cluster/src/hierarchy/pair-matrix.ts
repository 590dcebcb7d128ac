/** Items along the side of a tile, which fills one page of memory. */
const TILE = 32;

/**
 * One number for each unordered pair of items. The lower triangle is stored in tiles, with 4 × 4 pairs to a cache
 * line, so that all pairs of one item are quick to visit both along its row and down its column.
 */
export class PairMatrix {
  /** The pair of `i` and a lower `j` is at `rows[i] + columns[j]`. Places without a pair hold zero. */
  readonly values: Float32Array;
  readonly rows: Int32Array;
  readonly columns: Int32Array;

  constructor(readonly size: number) {
    const before = (band: number) => ((band * (band + 1)) / 2) * TILE * TILE;
    this.values = new Float32Array(before(Math.ceil(size / TILE)));
    this.rows = new Int32Array(size).map((_, i) => before(i >> 5) + ((i >> 2) & 7) * 128 + (i & 3) * 4);
    this.columns = new Int32Array(size).map((_, j) => (j >> 5) * TILE * TILE + ((j >> 2) & 7) * 16 + (j & 3));
  }

  /** @param value Is asked once for each pair, with `j` below `i`. */
  static of(size: number, value: (i: number, j: number) => number): PairMatrix {
    const pairs = new PairMatrix(size);
    const { values, rows, columns } = pairs;
    for (let i = 1; i < size; i++) for (let j = 0; j < i; j++) values[rows[i]! + columns[j]!] = value(i, j);
    return pairs;
  }

  copy(): PairMatrix {
    const copy = new PairMatrix(this.size);
    copy.values.set(this.values);
    return copy;
  }

  get(i: number, j: number): number {
    return i === j ? 0 : this.values[this.rows[Math.max(i, j)]! + this.columns[Math.min(i, j)]!]!;
  }

  /** Sets the pairs of an item with the items before it. */
  setRow(i: number, given: Float32Array): void {
    const { values, columns } = this;
    for (let j = 0, row = this.rows[i]!; j < i; j++) values[row + columns[j]!] = given[j]!;
  }

  /** Adds to the pairs of an item with all others. */
  addToItem(i: number, given: Float32Array, factor: number): void {
    const { values, rows, columns, size } = this;
    for (let j = 0, row = rows[i]!; j < i; j++) values[row + columns[j]!]! += factor * given[j]!;
    for (let j = i + 1, column = columns[i]!; j < size; j++) values[rows[j]! + column]! += factor * given[j]!;
  }

  /** Copies the pairs of an item with all items before `end`. */
  readItem(i: number, out: Float32Array, end = this.size): Float32Array {
    const { values, rows, columns } = this;
    for (let j = 0, row = rows[i]!; j < i; j++) out[j] = values[row + columns[j]!]!;
    out[i] = 0;
    for (let j = i + 1, column = columns[i]!; j < end; j++) out[j] = values[rows[j]! + column]!;
    return out;
  }

  mean(): number {
    const { values, size } = this;
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += values[at]!;
    return sum / ((size * (size - 1)) / 2 || 1);
  }
}
