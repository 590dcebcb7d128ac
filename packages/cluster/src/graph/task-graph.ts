import type { ClusterTask, Context, SparseMatrix } from "@verbclass/core";
import type { PairMatrix } from "../hierarchy/pair-matrix.ts";
import { backgroundDiscount } from "../likeness/background.ts";
import type { Space } from "../space.ts";
import { neighbourGraph } from "./neighbour-graph.ts";

/** The graph of nearest neighbours once any background is discounted, and the costs that it was made from. */
export function taskGraph(
  space: Space,
  task: ClusterTask,
  neighbours: number,
  context: Context,
): { graph: SparseMatrix; costs: PairMatrix } {
  const costs = space.pairs();
  const items = [...task.items.keys()];
  backgroundDiscount(task, space, items, context)(items, (item) => costs.row(item));
  return { graph: neighbourGraph(costs, neighbours), costs };
}
