import type { Merge } from "@verbclass/core";
import { Forest, type Linkage } from "./forest.ts";
import type { PairMatrix } from "./pair-matrix.ts";

/** Merges items until one cluster is left. Ward and centroid linkage expect squared distances, and give such heights. */
export function agglomerate(pairs: PairMatrix, linkage: Linkage): Merge[] {
  const forest = new Forest(pairs, linkage);
  const steps = linkage === "centroid" ? closestFirst(forest, pairs.size) : alongChains(forest, pairs.size);
  const nodes = new Int32Array(pairs.size).map((_, item) => item);
  return steps.map(({ left, right, height }, step) => {
    const merge = { left: Math.min(nodes[left], nodes[right]), right: Math.max(nodes[left], nodes[right]), height };
    nodes[Math.max(left, right)] = pairs.size + step;
    return merge;
  });
}

/**
 * The nearest-neighbour chain (Murtagh 1983): it follows nearest neighbours until two are each other's, and merges
 * those. This takes quadratic time, but is right only for linkages under which a merge brings no other cluster closer.
 */
function alongChains(forest: Forest, size: number): Merge[] {
  const steps: Merge[] = [];
  // A cluster is numbered by its highest item, so the cluster of the last item always exists and can start a chain.
  const chain: { nearest: number; value: number }[] = [];
  while (steps.length < size - 1) {
    if (chain.length === 0) chain.push({ nearest: size - 1, value: Number.POSITIVE_INFINITY });
    const last = chain[chain.length - 1];
    const next = forest.nearestTo(last.nearest);
    if (next.value < last.value) chain.push(next);
    else {
      const [left, right] = chain.splice(-2).map(({ nearest }) => nearest);
      steps.push({ left, right, height: last.value });
      forest.merge(left, right);
    }
  }
  return steps.sort((a, b) => a.height - b.height);
}

/**
 * Merges the closest pair at each step, as centroid linkage requires. Each cluster remembers the cost to its nearest
 * neighbour, and searches again only when that cost is the lowest of all.
 */
function closestFirst(forest: Forest, size: number): Merge[] {
  const steps: Merge[] = [];
  if (size < 2) return steps;
  const finds = new Float64Array(size).map((_, item) => {
    const { value } = forest.nearestTo(item);
    forest.release(item);
    return value;
  });
  while (steps.length < size - 1) {
    let left = 0;
    for (let cluster = 1; cluster < size; cluster++) if (finds[cluster] < finds[left]) left = cluster;
    const { nearest: right, value: height } = forest.nearestTo(left);
    if (height > finds[left]) finds[left] = height;
    else {
      steps.push({ left, right, height });
      forest.merge(left, right);
      finds[Math.min(left, right)] = Number.POSITIVE_INFINITY;
      finds[Math.max(left, right)] = -1;
    }
  }
  return steps;
}

/** Each item's cluster once the last k − 1 merges are undone. Clusters are numbered in the order of their first items. */
export function cutTree(merges: readonly Merge[], k: number): Int32Array {
  const size = merges.length + 1;
  const roots = new Int32Array(size + merges.length).map((_, node) => node);
  for (let step = size - k - 1; step >= 0; step--) {
    roots[merges[step].left] = roots[merges[step].right] = roots[size + step];
  }
  const numbers = new Map<number, number>();
  return roots.slice(0, size).map((root) => numbers.get(root) ?? numbers.set(root, numbers.size).size - 1);
}
