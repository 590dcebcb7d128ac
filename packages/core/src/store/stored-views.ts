// Views in the form in which the cache keeps them.
import { denseMatrix, isSparse, type Matrix } from "../base/matrix.ts";
import { type PackedRows, packRows, packsExactly, unpackRows } from "../base/packed-rows.ts";
import { type PackedWords, packWords, unpackWords } from "../base/packed-words.ts";
import type { View } from "../records/vectors.ts";

/** A matrix as it is, or smaller where nothing is lost by that. */
export type StoredMatrix = Matrix | { columns: number; packed: PackedRows } | { columns: number; emptyRows: number };

export interface StoredView extends Omit<View, "features" | "matrix"> {
  features: PackedWords;
  matrix: StoredMatrix;
}

export function packMatrix(matrix: Matrix): StoredMatrix {
  const { rows, columns, values } = matrix;
  if (isSparse(matrix)) return packsExactly(matrix) ? { columns, packed: packRows(matrix) } : matrix;
  return values.every((value) => value === 0) ? { columns, emptyRows: rows } : matrix;
}

export function unpackMatrix(stored: StoredMatrix): Matrix {
  if ("packed" in stored) return unpackRows(stored.packed, stored.columns);
  return "emptyRows" in stored ? denseMatrix(stored.emptyRows, stored.columns) : stored;
}

export function packView(view: View): StoredView {
  return { ...view, features: packWords(view.features), matrix: packMatrix(view.matrix) };
}

export function unpackView(view: StoredView): View {
  return { ...view, features: unpackWords(view.features), matrix: unpackMatrix(view.matrix) };
}
