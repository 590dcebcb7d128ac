import type { Merge } from "@verbclass/core";

/**
 * Divides the items along the tree into sets of whole clusters of the cut at k, with at most `most` items if possible.
 * No set is a single cluster, unless k is 1: such a one joins the smallest set on the other side of its merge.
 */
export function neighbourhoods(tree: readonly Merge[], k: number, most: number): number[][] {
  const size = tree.length + 1;
  const nodes = Array.from({ length: size }, (_, leaf) => [[leaf]]);
  const isCluster = (node: number) => node < 2 * size - k;
  for (const { left, right } of tree) {
    const [a, b] = (isCluster(left) ? [left, right] : [right, left]).map((node) => nodes[node].splice(0));
    const fits = a!.length + b!.length === 2 && a![0].length + b![0].length <= most;
    if (fits || isCluster(left) || isCluster(right)) {
      const [smallest, ...others] = b!.sort((x, y) => x.length - y.length);
      nodes.push([smallest!.concat(a![0]), ...others]);
    } else nodes.push([...a!, ...b!]);
  }
  return nodes.at(-1)!;
}
