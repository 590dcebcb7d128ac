import { type Hierarchy, reachable } from "./wordnet.ts";

const UNREACHED = 2 ** 31 - 1;

function hierarchyOf(parents: Hierarchy["parents"]): Hierarchy {
  const children = parents.map((): number[] => []);
  const depths = new Int32Array(parents.length).fill(UNREACHED);
  const queue: number[] = [];
  parents.forEach((above, synset) => {
    for (const parent of above) children[parent].push(synset);
    if (above.length > 0) return;
    depths[synset] = 0;
    queue.push(synset);
  });
  for (const synset of queue) {
    for (const child of children[synset]) {
      if (depths[child] !== UNREACHED) continue;
      depths[child] = depths[synset] + 1;
      queue.push(child);
    }
  }
  return { parents, children, depths };
}

/**
 * Cuts every cycle, changing `parents`. Each cycle has a link that leads no closer to a root, and only such a link is
 * cut, so a synset that could reach a root still can.
 */
export function acyclicHierarchy(parents: number[][]): { hierarchy: Hierarchy; cycles: number } {
  const hierarchy = hierarchyOf(parents);
  const { depths } = hierarchy;
  let cycles = 0;
  parents.forEach((above, synset) => {
    if (above.length < 2 && depths[synset] !== UNREACHED) return;
    const kept = above.filter((parent) => depths[parent] < depths[synset] || !reachable(parents, parent).has(synset));
    cycles += above.length - kept.length;
    parents[synset] = kept;
  });
  return { hierarchy: cycles > 0 ? hierarchyOf(parents) : hierarchy, cycles };
}

/** All synsets, each after all its hypernyms. */
export function topDown({ parents, children }: Hierarchy): number[] {
  const waiting = parents.map((above) => above.length);
  const order = [...waiting.keys()].filter((synset) => waiting[synset] === 0);
  for (const synset of order) for (const child of children[synset]) if (--waiting[child] === 0) order.push(child);
  return order;
}
