import { defineClusterer, type Merge } from "@verbclass/core";
import { agglomerate, cutTree } from "../hierarchy/agglomerate.ts";
import type { Linkage } from "../hierarchy/forest.ts";
import { wardTree } from "../hierarchy/ward-tree.ts";
import type { Space } from "../space.ts";
import { inSpace } from "../task-space.ts";

const SUMMARIES: Record<Linkage, string> = {
  single: "Merges the clusters whose nearest members are closest",
  complete: "Merges the clusters whose furthest members are closest",
  average: "Merges the clusters whose members are closest on average",
  centroid: "Merges the clusters whose centroids are closest",
  ward: "Merges the clusters that add least to the sum of squares",
};

/** Heights are in the unit of the distance. */
function treeOf(space: Space, linkage: Linkage, k: number | undefined): { merges: Merge[]; k: number } {
  const rooted = (merges: Merge[]) =>
    space.distance.quadratic ? merges : merges.map((merge) => ({ ...merge, height: Math.sqrt(merge.height) }));
  if (linkage === "ward") {
    const tree = wardTree(space.pairs());
    return { merges: rooted(tree.merges), k: k ?? tree.k };
  }
  k ??= wardTree(space.pairs()).k;
  const pairs = space.pairs();
  if (linkage !== "average" || space.distance.quadratic) return { merges: rooted(agglomerate(pairs, linkage)), k };
  for (let at = 0; at < pairs.values.length; at++) pairs.values[at] = Math.sqrt(pairs.values[at]!);
  return { merges: agglomerate(pairs, linkage), k };
}

export const linkages = (Object.keys(SUMMARIES) as Linkage[]).map((linkage) =>
  defineClusterer({
    name: linkage,
    summary: SUMMARIES[linkage],
    ignoresStart: true,
    create: (_, context) =>
      inSpace(context, (space, task) => {
        const { merges, k } = treeOf(space, linkage, task.k);
        return { assignment: cutTree(merges, k), tree: merges };
      }),
  }),
);
