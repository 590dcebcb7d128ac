import type { Merge } from "@verbclass/core";
import { agglomerate } from "./agglomerate.ts";
import type { PairMatrix } from "./pair-matrix.ts";

/**
 * Ward's tree of these costs, which are overwritten, and the number of clusters that it suggests.
 * Merging two groups drawn at random is expected to cost the mean of all pairs, whatever their sizes.
 * So clusters are kept apart when they differ more than random groups would.
 */
export function wardTree(costs: PairMatrix): { merges: Merge[]; k: number } {
  const chance = costs.mean();
  const merges = agglomerate(costs, "ward");
  return { merges, k: 1 + merges.filter(({ height }) => height > chance * (1 + 1e-6)).length };
}
