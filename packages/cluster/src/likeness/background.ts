import { type ClusterTask, type Context, type DenseMatrix, toDense, type View } from "@verbclass/core";
import { squaredWeight } from "../points.ts";
import { Space } from "../space.ts";
import { costsTo } from "./row-costs.ts";

/**
 * Subtracts the background from the costs between some rows and the targets. It changes the arrays that `costsOf`
 * gives.
 */
export type Discount = (rows: readonly number[], costsOf: (row: number) => Float32Array) => void;

/**
 * Makes the discount for the view that the stage `background` adds. One minus a cosine is half a squared distance, so
 * the background's squared distance can be subtracted from it. Without that view, or under another distance, it does
 * nothing.
 */
export function backgroundDiscount(
  { views }: Pick<ClusterTask, "views">,
  space: Space,
  targets: readonly number[],
  context: Context,
): Discount {
  const background = views.find(({ unit }) => unit === "background");
  if (!background || space.distance.name !== "cosine") return () => {};
  const share = (background.weight ?? 1) ** 2 / (2 * squaredWeight(views) || 1);
  const measure = costsTo(Space.of(background.matrix, "euclidean", context), targets);
  return (rows, costsOf) => measure(rows, (squares, row) => subtract(costsOf(row), squares, share));
}

function subtract(costs: Float32Array, squares: Float32Array, share: number): void {
  for (let at = 0; at < costs.length; at++) costs[at] = Math.max(costs[at] - share * squares[at], 0);
}

/** The background in the scale of a cosine: the product of two rows is the part of their cosine that it explains. */
export function backgroundPoints(views: readonly View[]): DenseMatrix | undefined {
  const background = views.find(({ unit }) => unit === "background");
  if (!background) return undefined;
  const matrix = toDense(background.matrix);
  const scale = (background.weight ?? 1) / Math.sqrt(squaredWeight(views) || 1);
  return { ...matrix, values: matrix.values.map((value) => value * scale) };
}

/**
 * The cosine of two rows once the background is taken out of both.
 * @param rest Their cosine, less the product of their `backgroundPoints`.
 * @param first The squared length of one of those points, and `second` that of the other.
 */
export function remainingCosine(rest: number, first: number, second: number): number {
  return Math.min(rest / Math.sqrt((1 - first) * (1 - second)), 1);
}
