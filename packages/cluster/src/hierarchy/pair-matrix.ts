import { VerbclassError } from "@verbclass/core";

/** This many rows are mirrored together, so that each visit to a page of memory moves more than one number. */
const BAND = 64;

/** The costs of all pairs of items: a symmetric matrix without negative values and with zeros on the diagonal. */
export class PairMatrix {
  /** The values, row after row. Both halves are stored, since reading down a column is many times slower. */
  readonly values: Float32Array;

  constructor(readonly size: number) {
    try {
      this.values = new Float32Array(size * size);
    } catch {
      throw new VerbclassError(
        `the distances of ${size} verbs need ${(size * size * 4e-9).toFixed(1)} GB, more memory than there is`,
        "Raise --min-frequency",
      );
    }
  }

  /** @param value Is asked once for each pair, with `j` below `i`. */
  static of(size: number, value: (i: number, j: number) => number): PairMatrix {
    const pairs = new PairMatrix(size);
    for (let i = 1; i < size; i++) for (let j = 0; j < i; j++) pairs.values[i * size + j] = value(i, j);
    return pairs.mirror();
  }

  /** The costs from one item to all. The array shares the matrix's memory, so writing to it changes the matrix. */
  row(i: number): Float32Array {
    return this.values.subarray(i * this.size, (i + 1) * this.size);
  }

  get(i: number, j: number): number {
    return this.values[i * this.size + j];
  }

  /**
   * Makes the matrix symmetric after its rows were filled. With `lower`, the half below the diagonal is copied to the
   * other. With `whole`, the two halves are averaged.
   */
  mirror(filled: "lower" | "whole" = "lower"): this {
    const { values, size } = this;
    for (let first = 0; first < size; first += BAND) {
      const end = Math.min(first + BAND, size);
      for (let j = 0; j < end; j++) {
        const from = Math.max(first, j + 1);
        (filled === "lower" ? copyColumn : averageColumn)(
          values,
          from * size + j,
          size,
          j * size + from,
          j * size + end,
        );
      }
    }
    for (let i = 0; i < size; i++) values[i * size + i] = 0;
    return this;
  }

  /** The mean over all pairs of different items. */
  mean(): number {
    let sum = 0;
    for (let i = 1; i < this.size; i++) sum += sumOf(this.row(i).subarray(0, i));
    return sum / ((this.size * (this.size - 1)) / 2 || 1);
  }
}

export function sumOf(values: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

function copyColumn(values: Float32Array, from: number, step: number, to: number, end: number): void {
  for (; to < end; to++, from += step) values[to] = values[from];
}

function averageColumn(values: Float32Array, from: number, step: number, to: number, end: number): void {
  for (; to < end; to++, from += step) values[to] = values[from] = (values[to] + values[from]) / 2;
}
