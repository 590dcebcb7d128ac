import { seededRandom } from "@verbclass/core";
import { UMAP } from "umap-js";
import type { Evidence, ReportVerb } from "./contents.ts";

/** With fewer verbs a map shows nothing that the list does not. */
const FEWEST_VERBS = 8;
/** A small map needs more epochs and can afford them. */
const [EPOCHS, SMALL_EPOCHS, SMALL] = [120, 300, 500];

/** Stretches one coordinate of the points from 0 to 1. */
function stretch(points: number[][], axis: number): void {
  const values = points.map((point) => point[axis]).sort((a, b) => a - b);
  const [least, most] = [values[0], values.at(-1)!];
  for (const point of points) point[axis] = Number(((point[axis] - least) / (most - least || 1)).toFixed(4));
}

/** Places in the unit square, by UMAP (McInnes, Healy and Melville 2018). A verb without neighbours has none. */
export function projectVerbs(nearest: readonly Evidence["nearest"][], seed: number): ReportVerb["point"][] {
  const verbs = [...nearest.keys()].filter((verb) => nearest[verb].length > 0);
  if (verbs.length < FEWEST_VERBS) return [];
  const numbers = new Map(verbs.map((verb, number) => [verb, number]));
  const width = Math.min(verbs.length >> 2, Math.max(...verbs.map((verb) => nearest[verb].length))) + 1;
  // Each point is its own first neighbour, and -1 stands for none.
  const lists = verbs.map((verb) =>
    Array.from({ length: width }, (_, at) => (at === 0 ? [verb, 1] : (nearest[verb][at - 1] ?? [-1, 0]))),
  );
  const nEpochs = verbs.length < SMALL ? SMALL_EPOCHS : EPOCHS;
  const umap = new UMAP({ nNeighbors: width, nEpochs, minDist: 0.35, random: seededRandom(seed) });
  umap.setPrecomputedKNN(
    lists.map((list) => list.map(([verb]) => numbers.get(verb!) ?? -1)),
    lists.map((list) => list.map(([, similarity]) => 1 - similarity!)),
  );
  const points = umap.fit(verbs.map(() => []));
  for (const axis of [0, 1]) stretch(points, axis);
  return nearest.map((_, verb) => points[numbers.get(verb) ?? -1] as [number, number] | undefined);
}
