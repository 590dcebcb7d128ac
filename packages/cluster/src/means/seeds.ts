import { type Random, selectRows } from "@verbclass/core";
import type { Space } from "../space.ts";

/** At most `BATCH` seeds are chosen from one batch of candidates, which has `TRIALS` candidates for each seed. */
const BATCH = 16;
const TRIALS = 2;

/**
 * Greedy k-means++ (Arthur and Vassilvitskii 2007): candidates are drawn in proportion to their cost, and the one
 * that lowers the total most becomes a seed. Candidates are measured in batches, and each seed is the best of a batch.
 */
export function seededStart(space: Space, k: number, random: Random): Int32Array {
  const { size } = space;
  const assignment = new Int32Array(size);
  const costs = new Float32Array(size);
  const seeds = [Math.floor(random() * size)];
  space.costsFrom(selectRows(space.points, seeds), [costs]);
  const buffers = Array.from({ length: BATCH * TRIALS }, () => new Float32Array(size));
  while (seeds.length < k) {
    const wanted = Math.min(BATCH, k - seeds.length, Math.ceil(seeds.length / 4));
    const drawn = drawByWeight(costs, Math.max(8, wanted * TRIALS), random);
    if (drawn.length === 0) break;
    space.costsFrom(selectRows(space.points, drawn), buffers.slice(0, drawn.length));
    const candidates = drawn.map((item, at) => ({ item, costs: buffers[at], gain: gainOf(buffers[at], costs) }));
    for (const end = seeds.length + wanted; seeds.length < end && candidates.length > 0; ) {
      // Gains only fall as seeds are added, so a candidate that still leads when measured again is the best.
      const best = candidates.sort((a, b) => a.gain - b.gain)[candidates.length - 1];
      const earlier = best.gain;
      best.gain = gainOf(best.costs, costs);
      if (best.gain < earlier) continue;
      candidates.pop();
      for (let item = 0; item < size; item++) {
        if (best.costs[item] >= costs[item]) continue;
        costs[item] = best.costs[item];
        assignment[item] = seeds.length;
      }
      seeds.push(best.item);
    }
  }
  return assignment;
}

function gainOf(offered: Float32Array, costs: Float32Array): number {
  let twice = 0;
  for (let item = 0; item < costs.length; item++) {
    const saved = costs[item] - offered[item];
    twice += saved + Math.abs(saved);
  }
  return twice / 2;
}

/**
 * Draws up to `count` different items in proportion to their weights. The total weight is cut into equal stretches with
 * one draw from each, so a single pass is enough.
 */
function drawByWeight(weights: Float32Array, count: number, random: Random): number[] {
  const stretch = weights.reduce((sum, weight) => sum + weight, 0) / count;
  const drawn = new Set<number>();
  for (let item = 0, sum = 0, draws = 0, next = random() * stretch; item < weights.length; item++) {
    sum += weights[item];
    for (; next < sum && draws < count; next = (++draws + random()) * stretch) drawn.add(item);
  }
  return [...drawn];
}
