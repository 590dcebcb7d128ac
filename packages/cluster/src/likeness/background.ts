import type { ClusterTask, Context } from "@verbclass/core";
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
