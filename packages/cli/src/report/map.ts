import { seededRandom } from "@verbclass/core";
import { UMAP } from "umap-js";
import type { Evidence } from "./contents.ts";

/** With fewer verbs a map shows nothing that the list does not. */
const FEWEST_VERBS = 5;
const EPOCHS = 120;

/** Stretches one coordinate of the points from 0 to 1. */
function stretch(points: number[][], axis: number): void {
  const values = points.map((point) => point[axis]!).sort((a, b) => a - b);
  const [least, most] = [values[0]!, values.at(-1)!];
  for (const point of points) point[axis] = (point[axis]! - least) / (most - least || 1);
}

/** Places in the unit square, by UMAP (McInnes, Healy and Melville 2018) from each verb's nearest verbs. */
export function projectVerbs(nearest: readonly Evidence["nearest"][], seed: number): [number, number][] {
  if (nearest.length < FEWEST_VERBS) return [];
  const width = Math.min(nearest.length - 2, ...nearest.map(({ length }) => length));
  const umap = new UMAP({
    nNeighbors: width + 1,
    nEpochs: EPOCHS,
    minDist: 0.6,
    spread: 1.2,
    random: seededRandom(seed),
  });
  // Each point is its own first neighbour.
  umap.setPrecomputedKNN(
    nearest.map((others, verb) => [verb, ...others.slice(0, width).map(([other]) => other)]),
    nearest.map((others) => [0, ...others.slice(0, width).map(([, distance]) => distance)]),
  );
  const points = umap.fit(nearest.map(() => []));
  for (const axis of [0, 1]) stretch(points, axis);
  return points.map(([x, y]) => [Number(x!.toFixed(4)), Number(y!.toFixed(4))]);
}
