import { createHash } from "node:crypto";
import { groupsOf } from "../groups.ts";
import type { Space } from "../space.ts";

export interface LloydOptions {
  k: number;
  iterations: number;
  /**
   * The number of clusters, from the first on, that the user named. Each keeps one of its members, so that it keeps its
   * meaning.
   */
  named?: number;
}

/**
 * Moves each item to its nearest centroid until none moves (Forgy 1965). A centroid need not minimise the costs
 * of its members, so assignments can cycle; then, and at the limit of iterations, the cheapest one seen is returned.
 */
export function lloyd(space: Space, start: Int32Array, { k, iterations, named = 0 }: LloydOptions): Int32Array {
  const table = Array.from({ length: k }, () => new Float32Array(space.size));
  const seen = new Set<string>();
  let cheapest = { assignment: start, total: Number.POSITIVE_INFINITY };
  let assignment = start;
  let changed = new Set(table.keys());
  for (let iteration = 0; iteration <= iterations; iteration++) {
    const groups = groupsOf(assignment, k);
    const filled = [...groups.keys()].filter((cluster) => groups[cluster].length > 0);
    const moved = filled.filter((cluster) => changed.has(cluster));
    space.costsToCentres(
      space.centres(moved.map((cluster) => groups[cluster])),
      moved.map((cluster) => table[cluster]),
    );
    const costs = new Float32Array(space.size).fill(Number.POSITIVE_INFINITY);
    for (const cluster of filled) for (const item of groups[cluster]) costs[item] = table[cluster][item];
    const total = costs.reduce((sum, cost) => sum + cost, 0);
    if (total < cheapest.total && filled.length === k) cheapest = { assignment, total };

    const next = assignment.slice();
    // An item whose centroid did not move needs comparing only with those that did. The other items are compared with
    // all.
    const unsettled = Int32Array.from(moved.flatMap((cluster) => groups[cluster])).sort();
    for (const cluster of filled)
      attract(cluster, table[cluster], changed.has(cluster) ? undefined : unsettled, next, costs);
    for (const [cluster, group] of groups.slice(0, named).entries()) {
      if (group.length > 0 && !next.includes(cluster)) keepCentralMember(cluster, groups, table, next);
    }
    refill(next, costs, k);

    changed = new Set();
    for (let item = 0; item < next.length; item++) {
      if (next[item] !== assignment[item]) changed.add(next[item]).add(assignment[item]);
    }
    if (changed.size === 0) return assignment;
    assignment = next;
    const state = createHash("sha1").update(assignment).digest("base64");
    if (seen.has(state)) break;
    seen.add(state);
  }
  return cheapest.assignment;
}

/**
 * Moves each of `items`, by default all, to the cluster if it is cheaper than the item's own. In a tie the item stays.
 */
function attract(
  cluster: number,
  offered: Float32Array,
  items: Int32Array | undefined,
  assignment: Int32Array,
  costs: Float32Array,
) {
  for (let at = 0, end = (items ?? costs).length; at < end; at++) {
    const item = items ? items[at] : at;
    if (offered[item] >= costs[item]) continue;
    costs[item] = offered[item];
    assignment[item] = cluster;
  }
}

/**
 * Gives an emptied cluster back its most central former member. If that empties another cluster, the same is done
 * there.
 */
function keepCentralMember(cluster: number, groups: number[][], table: Float32Array[], assignment: Int32Array): void {
  const costs = table[cluster];
  const item = groups[cluster].reduce((best, member) => (costs[member] < costs[best] ? member : best));
  const left = assignment[item];
  assignment[item] = cluster;
  if (!assignment.includes(left)) keepCentralMember(left, groups, table, assignment);
}

/** Each empty cluster takes the item furthest from its centroid, out of a cluster that can spare one. */
function refill(assignment: Int32Array, costs: Float32Array, k: number): void {
  const sizes = groupsOf(assignment, k).map(({ length }) => length);
  const empty = [...sizes.keys()].filter((cluster) => sizes[cluster] === 0);
  if (empty.length === 0) return;
  for (const item of [...assignment.keys()].sort((a, b) => costs[b] - costs[a])) {
    if (sizes[assignment[item]] === 1) continue;
    const cluster = empty.shift();
    if (cluster === undefined) return;
    sizes[assignment[item]]--;
    assignment[item] = cluster;
  }
}
