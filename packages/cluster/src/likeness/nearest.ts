import { type Context, selectRows, type View } from "@verbclass/core";
import { storedRow } from "../algebra/rows.ts";
import { pointsOf } from "../points.ts";
import { Space } from "../space.ts";
import { likenessViews } from "./profiles.ts";
import { costsTo } from "./row-costs.ts";

/** A cosine below this is a rounding error, so the two rows share nothing. */
const LEAST_SIMILARITY = 1e-5;

export interface Neighbour {
  row: number;
  /** The cosine, up to 1. */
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
  const nearest = (costs: Float32Array, row: number) =>
    leastCosts(costs, top + 1)
      .map((place) => ({ row: targets[place], similarity: 1 - costs[place] }))
      .filter((neighbour) => neighbour.row !== row && hasFeatures(row))
      .slice(0, top);
  if (rows.length !== targets.length || rows.some((row, at) => row !== targets[at])) {
    return costsTo(space, targets)(rows, nearest);
  }
  // When the rows are also the targets, measuring each pair once halves the work.
  const pairs = space.over(selectRows(space.points, targets)).pairs();
  return rows.map((row, at) => nearest(pairs.row(at), row));
}
