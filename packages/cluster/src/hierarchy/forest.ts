import type { PairMatrix } from "./pair-matrix.ts";

export type Linkage = "single" | "complete" | "average" | "centroid" | "ward";

/** The clusters of an agglomeration under way. Each goes by one of its items, and knows its nearest other cluster. */
export class Forest {
  count: number;
  /** The first `count` are the clusters, in ascending order. */
  readonly alive: Int32Array;
  /** -1 where the nearest cluster has been merged since. */
  private readonly nearest: Int32Array;
  /** The value to the nearest cluster; where that is unknown, a lower bound. */
  readonly least: Float32Array;
  private readonly sizes: Float64Array;

  constructor(
    readonly pairs: PairMatrix,
    private readonly linkage: Linkage,
  ) {
    const { size } = pairs;
    this.count = size;
    this.alive = new Int32Array(size).map((_, item) => item);
    this.sizes = new Float64Array(size).fill(1);
    this.nearest = new Int32Array(size).fill(-1);
    this.least = new Float32Array(size).fill(Number.POSITIVE_INFINITY);
    for (let item = 1; item < size; item++) this.meetEarlier(item);
  }

  private meetEarlier(i: number): void {
    const { nearest, least } = this;
    const { values, rows, columns } = this.pairs;
    let best = Number.POSITIVE_INFINITY;
    for (let j = 0, row = rows[i]!; j < i; j++) {
      const value = values[row + columns[j]!]!;
      if (value < best) {
        best = value;
        nearest[i] = j;
      }
      if (value < least[j]!) {
        least[j] = value;
        nearest[j] = i;
      }
    }
    least[i] = best;
  }

  knowsNearest(a: number): boolean {
    return this.nearest[a]! >= 0;
  }

  nearestTo(a: number): number {
    if (this.knowsNearest(a)) return this.nearest[a]!;
    const { alive, count } = this;
    const { values, rows, columns } = this.pairs;
    const [row, column] = [rows[a]!, columns[a]!];
    let best = Number.POSITIVE_INFINITY;
    let found = alive[alive[0] === a ? 1 : 0]!;
    for (let at = 0; at < count; at++) {
      const c = alive[at]!;
      if (c === a) continue;
      const value = values[c < a ? row + columns[c]! : rows[c]! + column]!;
      if (value < best) {
        best = value;
        found = c;
      }
    }
    this.least[a] = best;
    this.nearest[a] = found;
    return found;
  }

  /** Joins two clusters under the higher number, by the recurrence of Lance and Williams 1967. */
  merge(first: number, second: number): void {
    const { alive, sizes, nearest, least, linkage } = this;
    const { values, rows, columns } = this.pairs;
    const [a, b] = first < second ? [first, second] : [second, first];
    const [rowA, rowB, sizeA, sizeB] = [rows[a]!, rows[b]!, sizes[a]!, sizes[b]!];
    const [columnA, columnB] = [columns[a]!, columns[b]!];
    const between = values[rowB + columnA]!;
    const both = sizeA + sizeB;
    alive.copyWithin(alive.indexOf(a), alive.indexOf(a) + 1, this.count--);
    let best = Number.POSITIVE_INFINITY;
    let found = -1;
    for (let at = 0, count = this.count; at < count; at++) {
      const c = alive[at]!;
      if (c === b) continue;
      const place = c < b ? rowB + columns[c]! : rows[c]! + columnB;
      const toA = values[c < a ? rowA + columns[c]! : rows[c]! + columnA]!;
      const toB = values[place]!;
      const lower = Math.min(toA, toB);
      let value = lower;
      if (linkage === "ward") {
        const size = sizes[c]!;
        value = ((sizeA + size) * toA + (sizeB + size) * toB - size * between) / (both + size);
      } else if (linkage === "complete") value = Math.max(toA, toB);
      else if (linkage !== "single") value = (sizeA * toA + sizeB * toB) / both;
      if (linkage === "centroid") value = Math.max(0, value - (sizeA * sizeB * between) / (both * both));
      // No other linkage brings a cluster closer by a merge, and rounding must not either.
      else if (value < lower) value = lower;
      value = Math.fround(value);
      values[place] = value;
      if (value < best) {
        best = value;
        found = c;
      }
      if (value < least[c]!) {
        least[c] = value;
        nearest[c] = b;
      } else if (nearest[c] === a || nearest[c] === b) nearest[c] = value === least[c] ? b : -1;
    }
    sizes[b] = both;
    least[b] = best;
    nearest[b] = found;
  }
}
