import type { PairMatrix } from "../hierarchy/pair-matrix.ts";

const MOST_ROUNDS = 20;

/**
 * Moves single items as long as that lowers the sum of squares (Hartigan 1975), and never empties a cluster. Under
 * k-means, an item of a small cluster pulls the centroid towards itself and so never leaves; this method allows for
 * that. It needs no vectors, since a cluster's sum of squares is the sum of its pairs' costs divided by its size.
 */
export function hartigan(costs: PairMatrix, start: Int32Array, k: number): Int32Array {
  const { size } = costs;
  const assignment = start.slice();
  const sizes = new Int32Array(k);
  const within = new Float64Array(k);
  /** For each cluster and item, the sum of the item's costs to the members. */
  const sums = Array.from({ length: k }, () => new Float32Array(size));
  const count = (item: number, cluster: number, sign: 1 | -1) => {
    within[cluster] += sign * sums[cluster][item];
    sizes[cluster] += sign;
    addTo(sums[cluster], costs.row(item), sign);
  };
  for (const [item, cluster] of assignment.entries()) count(item, cluster, 1);
  /**
   * The round in which each cluster last changed. A move between two clusters that have not changed was already tried.
   */
  const changedIn = new Int32Array(k);
  const all = [...sums.keys()];
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const changed = all.filter((cluster) => changedIn[cluster] === round - 1);
    if (changed.length === 0) break;
    for (const [item, from] of assignment.entries()) {
      if (sizes[from] === 1) continue;
      const saved = (sums[from][item] - within[from] / sizes[from]) / (sizes[from] - 1);
      // A move must gain more than rounding errors could, or items might move back and forth.
      let least = saved - 1e-4 * Math.abs(saved);
      let to = from;
      for (const other of changedIn[from] >= round - 1 ? all : changed) {
        const added = (sums[other][item] - within[other] / sizes[other]) / (sizes[other] + 1);
        if (added >= least || other === from) continue;
        least = added;
        to = other;
      }
      if (to === from) continue;
      count(item, from, -1);
      count(item, to, 1);
      assignment[item] = to;
      changedIn[from] = changedIn[to] = round;
    }
  }
  return assignment;
}

function addTo(sums: Float32Array, row: Float32Array, sign: number): void {
  for (let at = 0; at < sums.length; at++) sums[at] += sign * row[at];
}
