import type { SparseMatrix } from "@verbclass/core";
import { rowSums, sparseRows } from "../algebra/rows.ts";
import { type PairMatrix, sumOf } from "../hierarchy/pair-matrix.ts";

/**
 * Links each item with its nearest ones, in both directions. The cost to an item is divided by that item's mean cost,
 * since one that is near to everything would otherwise be everyone's neighbour. A link's weight is by how much the
 * neighbour is nearer than the first item that was left out.
 */
export function neighbourGraph(costs: PairMatrix, neighbours: number): SparseMatrix {
  const { size } = costs;
  const scales = new Float64Array(size).map((_, item) => size / (sumOf(costs.row(item)) || 1));
  const row = new Float32Array(size);
  const links = Array.from({ length: size }, () => new Map<number, number>());
  for (let item = 0; item < size; item++) {
    row.set(costs.row(item));
    row[item] = Number.POSITIVE_INFINITY;
    const { nearest, beyond } = lowest(row, scales, Math.max(1, Math.min(neighbours, size - 2)));
    for (const other of nearest) {
      const weight = Number.isFinite(beyond) ? beyond - row[other] * scales[other] : 1;
      const total = weight + (links[item].get(other) ?? 0);
      links[item].set(other, total);
      links[other].set(item, total);
    }
  }
  return sparseRows(size, size, 2 * size * Math.min(neighbours, size), (item, put) => {
    for (const [other, weight] of links[item]) put(other, weight);
  });
}

/** Finds the `count` places where the cost times its scale is lowest. `beyond` is the next higher such product. */
function lowest(row: Float32Array, scales: Float64Array, count: number): { nearest: number[]; beyond: number } {
  const nearest: number[] = [];
  const values: number[] = [];
  let beyond = Number.POSITIVE_INFINITY;
  for (let at = 0; at < row.length; at++) {
    const value = row[at] * scales[at];
    if (value >= beyond) continue;
    let place = values.length;
    while (place > 0 && values[place - 1] > value) place--;
    values.splice(place, 0, value);
    nearest.splice(place, 0, at);
    if (values.length <= count) continue;
    nearest.pop();
    if (values[count] > values[count - 1]) beyond = values[count];
    values.pop();
  }
  return { nearest, beyond };
}

/**
 * The normalised graph D^-½·A·D^-½ + loop·I, where D holds the degrees of the graph A (Ng, Jordan and Weiss 2002). Its
 * eigenvalues lie within 1 of `loop`.
 */
export function normalised(graph: SparseMatrix, loop: number): SparseMatrix {
  const degrees = rowSums(graph);
  const { rows, starts, indices, values } = graph;
  return sparseRows(rows, rows, values.length + rows, (item, put) => {
    put(item, loop);
    for (let at = starts[item]; at < starts[item + 1]; at++) {
      put(indices[at], values[at] / Math.sqrt(degrees[item] * degrees[indices[at]]));
    }
  });
}
