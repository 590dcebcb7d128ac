import { defineClusterer, type Merge, VerbclassError } from "@verbclass/core";
import { groupsOf } from "../groups.ts";
import { agglomerate, cutTree } from "../hierarchy/agglomerate.ts";
import type { Linkage } from "../hierarchy/forest.ts";
import { PairMatrix } from "../hierarchy/pair-matrix.ts";
import { amongAll } from "../task-space.ts";
import { proximityTo, SetSpace, usualK } from "./set-space.ts";

/**
 * Builds a tree of sets under the distance 1 − |x ∩ y| / √(|x| |y|) (Ochiai 1957), with which large sets do not attract
 * all others.
 */
function treeOf(sets: readonly (readonly number[])[], linkage: Linkage): Merge[] {
  const proximity = proximityTo(sets);
  const pairs = new PairMatrix(sets.length);
  for (const [i, set] of sets.entries()) {
    const [shared, row] = [proximity(set), pairs.row(i)];
    for (let j = 0; j < i; j++) row[j] = 1 - shared[j] / (Math.sqrt(set.length * sets[j].length) || 1);
  }
  return agglomerate(pairs.mirror(), linkage);
}

export const setLinkage = defineClusterer({
  name: "set-linkage",
  summary: "Agglomerative clustering of sets",
  ignoresStart: true,
  options: {
    linkage: {
      type: "string",
      default: "ward",
      choices: ["ward", "average", "complete"],
      summary: "Which clusters merge",
    },
  },
  create:
    ({ linkage }) =>
    ({ items, views, k = usualK(items.length) }) => {
      const { sets, dimensions } = new SetSpace(views);
      const holders = new Int32Array(dimensions.length);
      for (const set of sets) for (const member of set) holders[member]++;
      const rows = [...items.keys()].filter((item) => sets[item].some((member) => holders[member] > 1));
      if (rows.length === 0) return { assignment: new Int32Array(items.length).fill(-1) };
      const tree = treeOf(
        rows.map((item) => sets[item]),
        linkage,
      );
      return amongAll({ assignment: cutTree(tree, Math.min(k, rows.length)), tree }, rows, items.length);
    },
});

/** The largest subtrees with at most `most` leaves. */
function smallSubtrees(leaves: readonly number[], tree: readonly Merge[], most: number): number[][] {
  const parts: number[][] = [];
  const nodes: (number[] | undefined)[] = leaves.map((leaf) => [leaf]);
  for (const { left, right } of tree) {
    const [a, b] = [nodes[left], nodes[right]];
    const fits = a && b && a.length + b.length <= most;
    if (!fits) parts.push(...[a, b].filter((part) => part !== undefined));
    nodes.push(fits ? [...a, ...b] : undefined);
  }
  return parts;
}

export const setSplit = defineClusterer({
  name: "set-split",
  summary: "Splits the oversized clusters of the clusterer before, along Ward's tree of their sets",
  options: { max: { type: "integer", default: 6, min: 1, summary: "The most verbs in a cluster" } },
  create:
    ({ max }) =>
    ({ items, views, start }) => {
      if (!start) throw new VerbclassError("set-split has no clusters to split", "Put --method set-kmeans before it");
      const { sets } = new SetSpace(views);
      const parts = groupsOf(start.assignment).flatMap((group) =>
        group.length <= max
          ? [group]
          : smallSubtrees(
              group,
              treeOf(
                group.map((item) => sets[item]),
                "ward",
              ),
              max,
            ),
      );
      const assignment = new Int32Array(items.length).fill(-1);
      for (const [cluster, part] of parts.entries()) for (const item of part) assignment[item] = cluster;
      return { assignment };
    },
});
