import { nearestRows } from "@verbclass/cluster";
import type { Context, Vectors } from "@verbclass/core";
import type { Neighbours } from "./contents.ts";

export const NEAREST = 12;

/** For each verb the nearest of the others. A verb that the vectors lack has none. */
export function neighboursOf(verbs: readonly string[], vectors: Vectors, context: Context): Neighbours[] {
  const places = new Map(verbs.map((verb, place) => [verb, place]));
  const placeOf = (row: number) => places.get(vectors.verbs[row])!;
  const rows = vectors.selected;
  const nearest = verbs.map((): Neighbours => []);
  for (const [at, found] of nearestRows(vectors.views, { rows, candidates: rows, top: NEAREST }, context).entries()) {
    nearest[placeOf(rows[at])] = found.map(({ row, similarity }) => [placeOf(row), Number(similarity.toPrecision(3))]);
  }
  return nearest;
}
