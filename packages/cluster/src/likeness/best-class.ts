import type { Space } from "../space.ts";
import type { Discount } from "./background.ts";
import { costsTo } from "./row-costs.ts";

/** So many members are enough to tell a class's usual cost. */
const SAMPLE = 400;

export interface BestClass {
  /** -1 where no class has a member to compare with. */
  cluster: number;
  /** From 0 to 1: the share of its lead over the average class that it also has over the second best. */
  confidence: number;
}

function lead(scores: Float64Array): BestClass {
  const [best, second] = scores.filter(Number.isFinite).sort();
  if (best === undefined) return { cluster: -1, confidence: 0 };
  const confidence = second === undefined ? 1 : (second - best) / (Math.max(second, 0) - best || 1);
  return { cluster: scores.indexOf(best), confidence };
}

/**
 * Makes the function that finds each row's best class: the one whose members are nearest on average. Some classes
 * are near to everything, so each is measured against its usual cost from the members of the others.
 * A row is never compared with itself, so for a member this is a leave-one-out test.
 * @param discount For the members, class after class.
 */
export function bestClasses(
  space: Space,
  classes: readonly (readonly number[])[],
  discount: Discount,
): (rows: readonly number[]) => BestClass[] {
  const members = classes.flat();
  const measure = costsTo(space, members);
  function meanCosts(costs: Float32Array, row: number): Float64Array {
    discount([row], () => costs);
    let place = 0;
    return Float64Array.from(classes, (own) => {
      let sum = 0;
      let size = 0;
      for (const end = place + own.length; place < end; place++) {
        if (members[place] === row) continue;
        sum += costs[place];
        size++;
      }
      return sum / size;
    });
  }
  const sample = members.filter((_, place) => place % Math.ceil(members.length / SAMPLE) === 0);
  const sampled = measure(sample, meanCosts);
  const usual = classes.map((own, cluster) => {
    const inside = new Set(own);
    const outside = sampled.filter((_, at) => !inside.has(sample[at]));
    return outside.reduce((sum, means) => sum + means[cluster], 0) / (outside.length || 1);
  });
  return (rows) => measure(rows, (costs, row) => lead(meanCosts(costs, row).map((mean, at) => mean - usual[at])));
}
