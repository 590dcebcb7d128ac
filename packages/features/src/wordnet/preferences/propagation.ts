import { topDown } from "../model/hierarchy.ts";
import type { Hierarchy } from "../model/wordnet.ts";
import type { TopNodes } from "./top-nodes.ts";

/**
 * Where one occurrence of each synset ends up (Schulte im Walde 2006, section 2.2): it is split evenly at several
 * hypernyms and stops at the first top node on each path, so nested nodes count once. Each result sums to 1; its
 * last element, after those of the nodes, is the share that reaches none.
 */
export function propagate(hierarchy: Hierarchy, { names, nodeOf }: TopNodes): Float64Array[] {
  const wholly = Array.from({ length: names.length + 1 }, (_, node) =>
    new Float64Array(names.length + 1).fill(1, node, node + 1),
  );
  const shares = new Array<Float64Array>(hierarchy.parents.length);
  for (const synset of topDown(hierarchy)) {
    const above = hierarchy.parents[synset];
    if (nodeOf.has(synset) || above.length === 0) shares[synset] = wholly[nodeOf.get(synset) ?? names.length];
    else shares[synset] = meanShares(above, shares);
  }
  return shares;
}

/** Splits an occurrence evenly over at least one synset. */
export function meanShares(synsets: readonly number[], shares: readonly Float64Array[]): Float64Array {
  const first = shares[synsets[0]];
  if (synsets.length === 1) return first;
  return first.map((_, node) => synsets.reduce((sum, synset) => sum + shares[synset][node], 0) / synsets.length);
}
