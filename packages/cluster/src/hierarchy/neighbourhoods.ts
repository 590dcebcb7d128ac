import type { Merge } from "@verbclass/core";

/**
 * Groups the k clusters of a tree into neighbourhoods: sets of clusters that are close in the tree, with at most `most`
 * items where possible. A single cluster leaves nothing to recluster, so it joins the smallest neighbourhood on the
 * other side of its merge. Only for k = 1 is a neighbourhood one cluster.
 */
export function neighbourhoods(tree: readonly Merge[], k: number, most: number): number[][] {
  const size = tree.length + 1;
  const nodes = Array.from({ length: size }, (_, leaf) => [[leaf]]);
  const isCluster = (node: number) => node < 2 * size - k;
  for (const { left, right } of tree) {
    const [a, b] = (isCluster(left) ? [left, right] : [right, left]).map((node) => nodes[node].splice(0));
    const fits = a.length + b.length === 2 && a[0].length + b[0].length <= most;
    if (fits || isCluster(left) || isCluster(right)) {
      const [smallest, ...others] = b.sort((x, y) => x.length - y.length);
      nodes.push([smallest.concat(a[0]), ...others]);
    } else nodes.push([...a, ...b]);
  }
  return nodes[nodes.length - 1];
}
