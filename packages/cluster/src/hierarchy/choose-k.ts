import type { Merge } from "@verbclass/core";
import { agglomerate } from "./agglomerate.ts";
import type { PairMatrix } from "./pair-matrix.ts";

/**
 * The number of clusters that Ward's tree of these costs suggests.
 * Merging two groups drawn at random is expected to cost the mean of all pairs, whatever their sizes.
 * So clusters are kept apart when they differ more than random groups would.
 */
export function chooseK(costs: PairMatrix, ward: readonly Merge[] = agglomerate(costs, "ward")): number {
  const chance = costs.mean();
  return 1 + ward.filter(({ height }) => height > chance * (1 + 1e-6)).length;
}
