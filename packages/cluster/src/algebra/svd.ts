import { type DenseMatrix, type Matrix, rowOf, seededRandom, VerbclassError } from "@verbclass/core";
import { eigenpairs } from "./eigen.ts";
import { KrylovBasis } from "./krylov-basis.ts";
import { PANEL } from "./panels.ts";
import { rowSums, toSparse } from "./rows.ts";

/** Singular values below this share of the highest cannot be told from zero in single precision. */
const RESOLUTION = 1e-3;

export interface SvdOptions {
  dimensions: number;
  /** The exponent p of the singular values in the coordinates U·Σᵖ; 1 by default. */
  power?: number | undefined;
  /** How many basis vectors are searched for each wanted dimension. More are slower and more accurate. */
  effort?: number | undefined;
}

export const USUAL_EFFORT = 2.5;

/** The rows of a matrix in the space of its leading singular vectors, and the singular values, highest first. */
export function truncatedSvd(
  matrix: Matrix,
  { dimensions, power = 1, effort = USUAL_EFFORT }: SvdOptions,
): { coordinates: DenseMatrix; singularValues: Float64Array } {
  const squares = rowSums(matrix, 2);
  const longest = Math.sqrt(squares.reduce((most, square) => Math.max(most, square), 0));
  if (!Number.isFinite(longest)) throw new VerbclassError("the SVD met a value that is not a finite number");
  const wanted = Math.min(dimensions, matrix.rows, matrix.columns);
  const panels = Math.ceil(Math.min(matrix.rows, Math.max(effort * wanted, wanted + 12 * PANEL)) / PANEL);
  // The decomposition is a property of the matrix, so it does not follow the run's seed.
  const basis = new KrylovBasis(toSparse(matrix), 1 / (longest || 1), panels, seededRandom(1));
  const leading = eigenpairs(basis.build(), panels * PANEL).slice(0, wanted);
  const floor = RESOLUTION ** 2 * (leading[0]?.value ?? 0);
  const singularValues = Float64Array.from(leading, ({ value }) => (value > floor ? longest * Math.sqrt(value) : 0));
  const coordinates = basis.combine(leading.map(({ vector }) => vector));
  const factors = singularValues.map((value) => value && value ** power);
  for (let row = 0; row < matrix.rows; row++) {
    const point = rowOf(coordinates, row);
    for (let at = 0; at < wanted; at++) point[at] = squares[row] && factors[at] ? point[at] * factors[at] : 0;
  }
  return { coordinates, singularValues };
}
