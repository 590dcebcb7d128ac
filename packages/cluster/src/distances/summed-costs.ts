import { type Costs, forEachInRow, isSparse, type Matrix, rowOf, type SparseMatrix, transpose } from "@verbclass/core";
import { PANEL, roundUp } from "../algebra/panels.ts";
import { keepColumns } from "../algebra/rows.ts";
import { PackedColumns } from "./packed-columns.ts";
import { sumOfTerms, type Terms } from "./terms.ts";

/** A column is worth packing when this share of the rows have it. */
const COMMON = 1 / 16;
/** A sum this small beside the vectors' own sizes has lost too many digits, and is taken again term by term. */
const CANCELLED = 1e-3;

/**
 * Costs against the rows of `ys`. Each starts as if the two vectors had no feature in common, and is then corrected:
 * by SIMD for the common features, and through an inverted index for the rare ones. So wide matrices stay sparse.
 */
export function summedCosts(terms: Terms, ys: Matrix): Costs {
  const { term, power, fast } = terms;
  const { slots, width } = commonColumns(terms, ys);
  const packed = fast && new PackedColumns(fast, ys, slots, width);
  const rare = width < ys.columns ? transpose(keepColumns(ys, (column) => slots[column]! < 0)) : undefined;
  const rareAlone = rare?.values.map((y) => term(0, y));
  const sizes = new Float64Array(ys.rows);
  for (let row = 0; row < ys.rows; row++) {
    forEachInRow(ys, row, (_, y) => {
      sizes[row]! += term(0, y);
    });
  }
  const exactly = exactSums(terms, ys);
  const shared = new Float64Array(ys.rows);

  function addRare({ starts, indices, values }: SparseMatrix, column: number, x: number, count: number): number {
    const alone = term(x, 0);
    for (let at = starts[column]!, end = starts[column + 1]!; at < end && indices[at]! < count; at++) {
      shared[indices[at]!]! += term(x, values[at]!) - alone - rareAlone![at]!;
    }
    return alone;
  }

  return (xs, first, outs) => {
    const common = new Float32Array(outs.length * width);
    const owns = new Float64Array(outs.length);
    const xSizes = new Float64Array(outs.length);
    for (let row = 0; row < outs.length; row++) {
      forEachInRow(xs, first + row, (column, x) => {
        xSizes[row]! += term(0, x);
        if (slots[column]! < 0) return;
        common[row * width + slots[column]!] = x;
        owns[row]! += fast!.own(x);
      });
    }
    const count = Math.max(...outs.map(({ length }) => length));
    const sums = packed?.sums(common, outs.length, count) ?? new Float32Array(outs.length * roundUp(count, PANEL));
    for (const [row, out] of outs.entries()) {
      if (rare) {
        shared.fill(0);
        forEachInRow(xs, first + row, (column, x) => {
          if (slots[column]! < 0) owns[row]! += addRare(rare, column, x, out.length);
        });
      }
      const own = owns[row]!;
      const size = xSizes[row]!;
      const from = row * roundUp(count, PANEL);
      for (let at = 0; at < out.length; at++) {
        let sum = own + sizes[at]! + shared[at]! + sums[from + at]!;
        if (sum < CANCELLED * (size + sizes[at]!)) sum = exactly(xs, first + row, at);
        out[at] = power === 1 ? sum : power === 2 ? sum * sum : sum ** power;
      }
    }
  };
}

function commonColumns({ fast }: Terms, ys: Matrix): { slots: Int32Array; width: number } {
  const filled = new Int32Array(ys.columns);
  if (!isSparse(ys)) filled.fill(ys.rows);
  else for (let at = 0; at < ys.starts[ys.rows]!; at++) filled[ys.indices[at]!]!++;
  const least = Math.min(ys.rows, Math.max(PANEL / 2, COMMON * ys.rows));
  let width = 0;
  const slots = filled.map((rows) => (fast && rows >= least ? width++ : -1));
  return { slots, width };
}

/** The sum for one row of some matrix and one of `ys`, in double precision. */
function exactSums(terms: Terms, ys: Matrix): (xs: Matrix, x: number, y: number) => number {
  const unmatched = new Float64Array(ys.columns);
  return (xs, x, y) => {
    if (!isSparse(xs) && !isSparse(ys)) return sumOfTerms(terms, rowOf(xs, x), rowOf(ys, y));
    let sum = 0;
    const match = (column: number, value: number) => {
      if (unmatched[column] !== value) sum += terms.term(unmatched[column]!, value);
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
