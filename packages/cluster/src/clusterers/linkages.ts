import { defineClusterer, type Merge } from "@verbclass/core";
import { agglomerate, cutTree } from "../hierarchy/agglomerate.ts";
import { chooseK } from "../hierarchy/choose-k.ts";
import type { Linkage } from "../hierarchy/forest.ts";
import type { Space } from "../space.ts";
import { inSpace } from "../task-space.ts";

const SUMMARIES: Record<Linkage, string> = {
  single: "Merges the clusters whose nearest members are closest",
  complete: "Merges the clusters whose furthest members are closest",
  average: "Merges the clusters whose members are closest on average",
  centroid: "Merges the clusters whose centroids are closest",
  ward: "Merges the clusters that add least to the sum of squares",
};

/**
 * Builds the tree of a linkage, and chooses k if none is wanted. Costs may be squared distances, so roots are taken
 * where needed to give heights in the unit of the distance.
 */
function treeOf(space: Space, linkage: Linkage, wanted: number | undefined): { merges: Merge[]; k: number } {
  const pairs = space.pairs();
  const ward = linkage === "ward" ? agglomerate(pairs, linkage) : undefined;
  const k = wanted ?? chooseK(pairs, ward);
  const squared = !space.distance.quadratic;
  if (squared && linkage === "average") {
    for (let at = 0; at < pairs.values.length; at++) pairs.values[at] = Math.sqrt(pairs.values[at]);
    return { merges: agglomerate(pairs, linkage), k };
  }
  const merges = ward ?? agglomerate(pairs, linkage);
  return { merges: squared ? merges.map((merge) => ({ ...merge, height: Math.sqrt(merge.height) })) : merges, k };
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
