import type { Merge } from "@verbclass/core";
import { Forest, type Linkage } from "./forest.ts";
import type { PairMatrix } from "./pair-matrix.ts";

/**
 * Merges items until one cluster is left, and overwrites the matrix as it goes.
 * Ward and centroid linkage expect squared distances. Heights are in the matrix's unit.
 */
export function agglomerate(pairs: PairMatrix, linkage: Linkage): Merge[] {
  const forest = new Forest(pairs, linkage);
  const steps = linkage === "centroid" ? closestFirst(forest) : alongChains(forest);
  const nodes = new Int32Array(pairs.size).map((_, item) => item);
  return steps.map(({ left, right, height }, step) => {
    const merge = { left: Math.min(nodes[left]!, nodes[right]!), right: Math.max(nodes[left]!, nodes[right]!), height };
    nodes[Math.max(left, right)] = pairs.size + step;
    return merge;
  });
}

/** Follows nearest neighbours until two are each other's: quadratic time, where merging brings no cluster closer. */
function alongChains(forest: Forest): Merge[] {
  const steps: Merge[] = [];
  const chain: number[] = [];
  while (forest.count > 1) {
    if (chain.length === 0) chain.push(forest.alive[0]!);
    const last = chain.at(-1)!;
    const next = forest.nearestTo(last);
    const height = chain.length > 1 ? forest.pairs.get(last, chain.at(-2)!) : undefined;
    if (height === undefined || forest.least[last]! < height) chain.push(next);
    else {
      const [left, right] = chain.splice(-2) as [number, number];
      steps.push({ left, right, height });
      forest.merge(left, right);
    }
  }
  return steps.sort((a, b) => a.height - b.height);
}

/** Always merges the closest pair, looking a neighbour up again only when its lower bound is the least of all. */
function closestFirst(forest: Forest): Merge[] {
  const steps: Merge[] = [];
  const { alive, least } = forest;
  while (forest.count > 1) {
    let left = alive[0]!;
    for (let at = 1; at < forest.count; at++) if (least[alive[at]!]! < least[left]!) left = alive[at]!;
    const known = forest.knowsNearest(left);
    const right = forest.nearestTo(left);
    if (!known && forest.count > 2) continue;
    steps.push({ left, right, height: least[left]! });
    forest.merge(left, right);
  }
  return steps;
}

/** Each item's cluster once the last k − 1 merges are undone. Clusters are numbered in the order of their first items. */
export function cutTree(merges: readonly Merge[], k: number): Int32Array {
  const size = merges.length + 1;
  const roots = new Int32Array(size + merges.length).map((_, node) => node);
  for (let step = size - k - 1; step >= 0; step--) {
    roots[merges[step]!.left] = roots[merges[step]!.right] = roots[size + step]!;
  }
  const numbers = new Map<number, number>();
  return roots.slice(0, size).map((root) => numbers.get(root) ?? numbers.set(root, numbers.size).size - 1);
}
