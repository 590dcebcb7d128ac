import { type Costs, forEachInRow, isSparse, type Matrix, rowOf } from "@verbclass/core";
import { PANEL } from "../algebra/panels.ts";
import { storedColumns, storedRow, toSparse } from "../algebra/rows.ts";
import { columnLengths } from "../algebra/sparse-kernel.ts";
import { IndexedColumns } from "./indexed-columns.ts";
import { PackedColumns } from "./packed-columns.ts";
import { sumOfTerms, type Terms } from "./terms.ts";

/**
 * A column goes to the SIMD kernel when at least this share of the rows have it, and to the inverted index otherwise.
 * The index is fast for products, so it keeps more columns there.
 */
const COMMON = { product: 1 / 5, other: 1 / 16 };
/**
 * A sum below this share of the size of x has lost too many digits to cancellation, so it is computed again in double
 * precision.
 */
const CANCELLED = 2e-3;

/**
 * Costs against the rows of `ys`. Each starts as if the two vectors had no feature in common, and is then corrected:
 * by SIMD for the common features, and through an inverted index for the rare ones. So wide matrices stay sparse.
 */
export function summedCosts(terms: Terms, ys: Matrix): Costs {
  const { term, power, fast } = terms;
  const { slots, width, rareLengths } = splitColumns(terms, ys);
  const packed = fast && new PackedColumns(fast, ys, slots, width);
  const indexed = width < ys.columns && new IndexedColumns(terms, toSparse(ys), rareLengths);
  // Only the high powers of a Minkowski metric need the range of doubles.
  const sizes = new (fast ? Float32Array : Float64Array)(ys.rows).map((_, row) => sizeOf(storedRow(ys, row), term));
  const exactly = exactSums(terms, ys);

  /** Copies a row's common features, and returns the part of its sums that is the same for all `ys`. */
  function pack(xs: Matrix, row: number, common: Float32Array): number {
    const [values, columns] = [storedRow(xs, row), storedColumns(xs, row)];
    let own = 0;
    for (let at = 0; at < values.length; at++) {
      const slot = slots[columns ? columns[at] : at];
      if (slot >= 0) common[slot] = values[at];
      own += fast && slot >= 0 ? fast.own(values[at]) : term(values[at], 0);
    }
    return own;
  }

  return (xs, first, outs) => {
    const common = new Float32Array(outs.length * width);
    const owns = outs.map((_, row) => pack(xs, first + row, common.subarray(row * width)));
    const addUp = packed?.compare(common, outs.length, Math.max(...outs.map(({ length }) => length)));
    for (const [row, out] of outs.entries()) {
      const [x, own] = [first + row, owns[row]];
      const rest = indexed ? indexed.meet(storedRow(xs, x), storedColumns(xs, x), out.length, sizes) : sizes;
      const least = CANCELLED * sizeOf(storedRow(xs, x), term);
      if (addUp && addUp(row, own, rest, out) >= least && power === 1) continue;
      for (let y = 0; y < out.length; y++) {
        const found = addUp ? out[y] : own + rest[y];
        const sum = found < least ? exactly(xs, x, y) : found;
        out[y] = power === 1 ? sum : power === 2 ? sum * sum : sum ** power;
      }
    }
  };
}

function sizeOf(values: Float64Array, term: Terms["term"]): number {
  let size = 0;
  for (let at = 0; at < values.length; at++) size += term(0, values[at]);
  return size;
}

/**
 * Divides the columns into common and rare ones. `slots` numbers the `width` common ones from 0 and has -1 for the
 * others. `rareLengths` has the number of entries of each rare column.
 */
function splitColumns({ fast }: Terms, ys: Matrix) {
  const lengths = !fast || isSparse(ys) ? columnLengths(toSparse(ys)) : new Int32Array(ys.columns).fill(ys.rows);
  const share = fast?.kernel === "product" ? COMMON.product : COMMON.other;
  const least = Math.min(ys.rows, Math.max(PANEL / 2, share * ys.rows));
  let width = 0;
  const slots = lengths.map((length) => (fast && length >= least ? width++ : -1));
  return { slots, width, rareLengths: lengths.map((length, column) => (slots[column] < 0 ? length : 0)) };
}

/** Makes the function that sums the terms for row `x` of `xs` and row `y` of `ys` in double precision. */
function exactSums(terms: Terms, ys: Matrix): (xs: Matrix, x: number, y: number) => number {
  const unmatched = new Float64Array(ys.columns);
  return (xs, x, y) => {
    if (!isSparse(xs) && !isSparse(ys)) return sumOfTerms(terms, rowOf(xs, x), rowOf(ys, y));
    let sum = 0;
    const match = (column: number, value: number) => {
      if (unmatched[column] !== value) sum += terms.term(unmatched[column], value);
      unmatched[column] = 0;
    };
    forEachInRow(xs, x, (column, value) => {
      unmatched[column] = value;
    });
    forEachInRow(ys, y, match);
    forEachInRow(xs, x, (column) => match(column, 0));
    return Math.max(sum, 0);
  };
}
