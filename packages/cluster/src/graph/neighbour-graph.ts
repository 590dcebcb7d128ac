import type { SparseMatrix } from "@verbclass/core";
import { rowSums, sparseRows } from "../algebra/rows.ts";
import { type PairMatrix, sumOf } from "../hierarchy/pair-matrix.ts";

/**
 * Links each item with its nearest ones, both ways. The cost to an item counts relative to its mean cost, or one near
 * the middle of everything would be everyone's neighbour. A link weighs its lead over the nearest item left out.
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
      links[item].set(other, weight + (links[item].get(other) ?? 0));
      links[other].set(item, links[item].get(other)!);
    }
  }
  return sparseRows(size, size, 2 * size * Math.min(neighbours, size), (item, put) => {
    for (const [other, weight] of links[item]) put(other, weight);
  });
}

/** The places of the `count` lowest products, and the lowest product that is higher than all of these. */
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
    const dropped = values.pop()!;
    if (dropped > values.at(-1)!) beyond = dropped;
  }
  return { nearest, beyond };
}

/** D^-½·A·D^-½ + loop·I, where D has the degrees of the graph A. Its eigenvalues lie within 1 of `loop`. */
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
