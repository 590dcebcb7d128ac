import { type Context, selectRows, type View } from "@verbclass/core";
import { rowSums, storedRow } from "../algebra/rows.ts";
import { pointsOf } from "../points.ts";
import { Space } from "../space.ts";
import { backgroundDiscount, backgroundPoints, remainingCosine } from "./background.ts";
import { likenessViews } from "./profiles.ts";
import { costsTo } from "./row-costs.ts";

/** A cosine below this is a rounding error, so the two rows share nothing. */
const LEAST_SIMILARITY = 1e-5;

export interface Neighbour {
  row: number;
  /** The cosine without any background, up to 1. */
  similarity: number;
}

/** The places of the `top` lowest costs, the lowest first. */
export function leastCosts(costs: Float32Array, top: number): number[] {
  const best: number[] = [];
  let bound = 1 - LEAST_SIMILARITY;
  for (let place = 0; place < costs.length; place++) {
    const cost = costs[place];
    if (cost >= bound) continue;
    let to = Math.min(best.length, top - 1);
    for (; to > 0 && costs[best[to - 1]] > cost; to--) best[to] = best[to - 1];
    best[to] = place;
    if (best.length === top) bound = costs[best[top - 1]];
  }
  return best;
}

/** Makes the function that takes the background out of a row's costs to the targets. */
function discounter(views: readonly View[], space: Space, targets: readonly number[], context: Context) {
  const background = backgroundPoints(views);
  if (!background) return (costs: Float32Array) => costs;
  const [discount, squares] = [backgroundDiscount({ views }, space, targets, context), rowSums(background, 2)];
  const lowered = new Float32Array(targets.length);
  return (costs: Float32Array, row: number) => {
    lowered.set(costs);
    discount([row], () => lowered);
    for (let at = 0; at < costs.length; at++) {
      // The discount is half the squared distance of two points, which differs from their product by their lengths.
      const rest = 1 - lowered[at] - (squares[row] + squares[targets[at]]) / 2;
      lowered[at] =
        costs[at] > 1 - LEAST_SIMILARITY ? 1 : 1 - remainingCosine(rest, squares[row], squares[targets[at]]);
    }
    return lowered;
  };
}

/** For each of `rows`, the `top` most similar other rows among `candidates`. Rows that share nothing are no neighbours. */
export function nearestRows(
  views: readonly View[],
  { rows, candidates, top }: { rows: readonly number[]; candidates: readonly number[]; top: number },
  context: Context,
): Neighbour[][] {
  const points = pointsOf(likenessViews(views));
  const hasFeatures = (row: number) => storedRow(points, row).some((value) => value !== 0);
  const targets = candidates.filter(hasFeatures);
  const space = Space.of(points, "cosine", context);
  const discounted = discounter(views, space, targets, context);
  const nearest = (costs: Float32Array, row: number) => {
    const rest = discounted(costs, row);
    return leastCosts(rest, top + 1)
      .map((place) => ({ row: targets[place], similarity: 1 - rest[place] }))
      .filter((neighbour) => neighbour.row !== row && hasFeatures(row))
      .slice(0, top);
  };
  if (rows.length !== targets.length || rows.some((row, at) => row !== targets[at])) {
    return costsTo(space, targets)(rows, nearest);
  }
  // When the rows are also the targets, measuring each pair once halves the work.
  const pairs = space.over(selectRows(space.points, targets)).pairs();
  return rows.map((row, at) => nearest(pairs.row(at), row));
}
