import { type Context, selectRows, type View } from "@verbclass/core";
import { storedRow } from "../algebra/rows.ts";
import { pointsOf } from "../points.ts";
import { Space } from "../space.ts";
import { profilesOf } from "./profiles.ts";

/** Rows that are measured at once. */
const BLOCK = 48;

export interface Neighbour {
  row: number;
  /** The cosine, up to 1. */
  similarity: number;
}

/** The places of the least costs, in order. */
export function leastCosts(costs: Float32Array, top: number): number[] {
  const best: number[] = [];
  let bound = Number.POSITIVE_INFINITY;
  for (let place = 0; place < costs.length; place++) {
    const cost = costs[place]!;
    if (cost >= bound) continue;
    let to = Math.min(best.length, top - 1);
    for (; to > 0 && costs[best[to - 1]!]! > cost; to--) best[to] = best[to - 1]!;
    best[to] = place;
    if (best.length === top) bound = costs[best[top - 1]!]!;
  }
  return best;
}

/** For each of `rows`, the `top` most similar other rows among `candidates`. Rows that share nothing are no neighbours. */
export function nearestRows(
  views: readonly View[],
  { rows, candidates, top }: { rows: readonly number[]; candidates: readonly number[]; top: number },
  context: Context,
): Neighbour[][] {
  const points = pointsOf(
    profilesOf(views).map(({ share, ...view }) => ({ ...view, name: "", unit: "weight", weight: Math.sqrt(share) })),
  );
  const all = Space.of(points, "cosine", context);
  const space = all.over(selectRows(all.points, candidates));
  const places = new Map(candidates.map((row, place) => [row, place]));
  const isBlank = (row: number) => storedRow(points, row).every((value) => value === 0);
  const blanks = candidates.flatMap((row, place) => (isBlank(row) ? [place] : []));
  const outs = Array.from({ length: Math.min(BLOCK, rows.length) }, () => new Float32Array(candidates.length));
  const nearest: Neighbour[][] = [];
  for (let first = 0; first < rows.length; first += BLOCK) {
    const block = rows.slice(first, first + BLOCK);
    space.costsFrom(selectRows(all.points, block), outs.slice(0, block.length));
    for (const [at, row] of block.entries()) {
      const costs = outs[at]!;
      for (const place of [...blanks, places.get(row)]) if (place !== undefined) costs[place] = 1;
      const found = isBlank(row) ? [] : leastCosts(costs, top);
      const similar = found.map((place) => ({ row: candidates[place]!, similarity: 1 - costs[place]! }));
      nearest.push(similar.filter(({ similarity }) => similarity > 1e-5));
    }
  }
  return nearest;
}
