import { defineClusterer, forEachInRow, type SparseMatrix } from "@verbclass/core";
import { rowSums } from "../algebra/rows.ts";
import { diffusionCosts, eigenvectorPoints } from "../graph/embedding.ts";
import { taskGraph } from "../graph/task-graph.ts";
import { agglomerate, cutTree } from "../hierarchy/agglomerate.ts";
import { chooseK } from "../hierarchy/choose-k.ts";
import { hartigan } from "../means/hartigan.ts";
import { Space } from "../space.ts";
import { inSpace } from "../task-space.ts";

/** With more eigenvectors than this, the random walk is used anyway, since it is much quicker. */
const MOST_EIGENVECTORS = 200;
/**
 * The fewest and the most steps of the random walk by default. Using the eigenvectors has about the effect of the
 * shortest walk, so only the steps beyond that are applied to them.
 */
const [SHORT_WALK, LONG_WALK] = [3, 16];

export const spectral = defineClusterer({
  name: "spectral",
  summary: "Clusters the graph of nearest neighbours, with a confidence for each verb",
  ignoresStart: true,
  options: {
    neighbours: { type: "integer", default: 10, min: 1, max: 100, summary: "Links from each verb" },
    eigenvectors: {
      type: "number",
      default: 0,
      min: 0,
      summary: "For each class, in place of the walk; up to 200 in all",
    },
    steps: {
      type: "integer",
      min: 1,
      max: 100,
      summary: "Steps of the random walk; by default half the size of a class",
    },
  },
  create: ({ neighbours, eigenvectors, steps }, context) =>
    inSpace(context, (space, task) => {
      const { graph, costs } = taskGraph(space, task, neighbours, context);
      const dimensions = Math.ceil(eigenvectors * (task.k ?? 0));
      // A walk too short to cross a class leaves its members unrelated, and Ward heaps all such items in one cluster.
      const walk =
        steps ?? Math.min(Math.max(Math.round(space.size / (task.k ?? space.size) / 2), SHORT_WALK), LONG_WALK);
      if (dimensions === 0 || dimensions > MOST_EIGENVECTORS) diffusionCosts(graph, walk, costs);
      else Space.of(eigenvectorPoints(graph, dimensions, walk - SHORT_WALK), "cosine", context).pairs(costs);
      const tree = agglomerate(costs, "ward");
      const k = task.k ?? chooseK(costs, tree);
      const assignment = hartigan(costs, cutTree(tree, k), k);
      return { assignment, confidence: shareWithin(graph, assignment), tree };
    }),
});

/** The share of each item's link weight that stays in its cluster. */
function shareWithin(graph: SparseMatrix, assignment: Int32Array): Float64Array {
  return rowSums(graph).map((degree, item) => {
    let within = 0;
    forEachInRow(graph, item, (other, weight) => {
      if (assignment[other] === assignment[item]) within += weight;
    });
    return degree > 0 ? within / degree : 1;
  });
}
