import {
  type Clustering,
  type ClusterTask,
  type Context,
  type Distance,
  type Matrix,
  quote,
  selectRows,
  VerbclassError,
} from "@verbclass/core";
import { rowSums, storedRow } from "./algebra/rows.ts";
import { areDistributions, pointsOf } from "./points.ts";
import { Space } from "./space.ts";

/** The largest value that a point may have. The summed squares of larger ones would overflow single precision. */
const LARGEST = 1e12;

export type SpaceClusterer = (space: Space, task: ClusterTask) => Clustering | Promise<Clustering>;

/**
 * Makes a clusterer from a function on points, which are checked against the distance.
 * An item without any feature has no distribution and no direction, so where one is needed it is left unassigned.
 */
export function inSpace(context: Context, cluster: SpaceClusterer): (task: ClusterTask) => Promise<Clustering> {
  return async (task) => {
    const { items, views, k, start } = task;
    const distance = context.registry.get("distance", task.distance);
    const points = pointsOf(views);
    checkPoints(points, distance, items);
    const needsFeatures = distance.requires !== undefined || areDistributions(views);
    const hasFeatures = items.map((_, row) => !needsFeatures || storedRow(points, row).some((value) => value !== 0));
    const rows = items.flatMap((_, row) => (hasFeatures[row] ? [row] : []));
    if (rows.length === items.length) return cluster(Space.of(points, task.distance, context), task);

    const blank = items.filter((_, row) => !hasFeatures[row]);
    const named = `${blank.slice(0, 5).map(quote).join(", ")}${blank.length > 5 ? ", …" : ""}`;
    if (rows.length < (k ?? 1)) {
      throw new VerbclassError(
        `only ${rows.length} of ${items.length} verbs have any feature, too few for k = ${k ?? 1} (none: ${named})`,
        rows.length > 0 ? "Lower -k, or use other stages" : "Use other stages",
      );
    }
    const saidBefore =
      start && !start.names && start.assignment.every((cluster, row) => hasFeatures[row] || cluster < 0);
    if (!saidBefore) context.note(`${blank.length} without any feature left unassigned: ${named}`);
    const pick = <Value>(values: ArrayLike<Value>) => rows.map((row) => values[row]);
    const clustering = await cluster(Space.of(selectRows(points, rows), task.distance, context), {
      ...task,
      items: pick(items),
      frequencies: pick(task.frequencies),
      views: views.map((view) => ({ ...view, matrix: selectRows(view.matrix, rows) })),
      start: start && {
        names: start.names,
        assignment: Int32Array.from(pick(start.assignment)),
        confidence: start.confidence && Float64Array.from(pick(start.confidence)),
      },
    });
    return amongAll(clustering, rows, items.length);
  };
}

/** Extends a clustering of some rows to all `size` items. The other items are left unassigned. */
export function amongAll({ assignment, confidence, further, names, tree }: Clustering, rows: number[], size: number) {
  const places = new Int32Array(size).fill(-1);
  for (const [place, row] of rows.entries()) places[row] = place;
  const node = (old: number) => rows[old] ?? old - rows.length + size;
  return {
    names,
    assignment: places.map((place) => assignment[place] ?? -1),
    confidence: confidence && Float64Array.from(places, (place) => confidence[place] ?? 0),
    further: further && Array.from(places, (place) => further[place] ?? []),
    tree: tree?.map(({ left, right, height }) => ({ left: node(left), right: node(right), height })),
  };
}

function checkPoints(points: Matrix, { name, requires }: Distance, items: readonly string[]): void {
  const sums = requires === "probabilities" || requires === "positive" ? rowSums(points) : undefined;
  for (const [row, item] of items.entries()) {
    const values = storedRow(points, row);
    let least = values.length < points.columns ? 0 : Number.POSITIVE_INFINITY;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (value < least) least = value;
      if (Math.abs(value) <= LARGEST) continue;
      throw new VerbclassError(
        `${quote(item)} has the value ${value}, expected a number between -1e12 and 1e12`,
        "Check the stages before",
      );
    }
    if (!sums || (least === 0 && sums[row] === 0)) continue;
    if (least < 0 || Math.abs(sums[row] - 1) > 1e-4) {
      const found = least < 0 ? "include a negative one" : `sum to ${Number(sums[row].toPrecision(6))}`;
      throw new VerbclassError(
        `${name} is defined on probabilities only, but the values of ${quote(item)} ${found}`,
        "Choose --distance cosine, euclidean or manhattan, or cluster counts as probabilities",
      );
    }
    if (requires === "positive" && least === 0) {
      throw new VerbclassError(
        `${name} is undefined where a probability is zero, as one of ${quote(item)} is`,
        "Add the stage distribution:smooth=0.5, or choose --distance skew or irad",
      );
    }
  }
}
