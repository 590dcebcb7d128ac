import { defineClusterer } from "@verbclass/core";
import { groupsOf } from "../groups.ts";
import { proximityTo, SetSpace, usualK } from "./set-space.ts";

type Sets = readonly (readonly number[])[];

/**
 * Chooses k starting means, one at a time. Each is the set that overlaps least with those chosen so far, with a
 * preference for large sets.
 */
function spreadOut(candidates: Sets, k: number): Sets {
  const proximity = proximityTo(candidates);
  const mostShared = new Int32Array(candidates.length);
  const chosen: (readonly number[])[] = [];
  while (chosen.length < k) {
    const merits = candidates.map(({ length }, at) => (1 - mostShared[at] / length) * Math.log1p(length));
    const best = merits.reduce((leader, merit, at) => (merit > merits[leader] ? at : leader), 0);
    if (!merits[best]) break;
    chosen.push(candidates[best]);
    for (const [at, shared] of proximity(candidates[best]).entries()) mostShared[at] = Math.max(mostShared[at], shared);
  }
  return chosen;
}

/**
 * Assigns each set to the mean that it shares most members with. A tie goes to the smaller mean, then to the earlier. A
 * set that shares nothing with any mean gets -1.
 */
function assign(sets: Sets, means: Sets): Int32Array {
  const proximity = proximityTo(means);
  return Int32Array.from(sets, (set) => {
    const shared = proximity(set);
    let best = -1;
    for (let mean = 0, most = 0; mean < means.length; mean++) {
      const own = shared[mean];
      if (own < most || own === 0 || (own === most && means[mean].length >= means[best].length)) continue;
      best = mean;
      most = own;
    }
    return best;
  });
}

export const setKmeans = defineClusterer({
  name: "set-kmeans",
  summary: "Sass 2007: k-means on sets, by the size of their intersections",
  options: {
    start: {
      type: "string",
      default: "frequent",
      choices: ["frequent", "spread"],
      summary:
        "The first means, unless a clustering is given: the most frequent verbs, or large sets unlike each other",
    },
    iterations: { type: "integer", default: 100, min: 1, summary: "The most assignment steps" },
  },
  create:
    (options, context) =>
    ({ items, frequencies, views, k = usualK(items.length), start }) => {
      const space = new SetSpace(views);
      const byFrequency = [...items.keys()]
        .sort((a, b) => frequencies[b] - frequencies[a] || a - b)
        .map((item) => space.sets[item])
        .filter((set) => set.length > 0);
      let means: Sets;
      if (start) means = groupsOf(start.assignment).map((group) => space.mean(group));
      else means = options.start === "spread" ? spreadOut(byFrequency, k) : byFrequency.slice(0, k);
      // Proximity is no distance, so the assignments need not settle: they may also go round in a cycle.
      const seen = new Set<string>();
      let assignment = assign(space.sets, means);
      while (seen.size + 1 < options.iterations && !seen.has(assignment.join())) {
        seen.add(assignment.join());
        const groups = groupsOf(assignment, means.length);
        means = means.map((old, cluster) => (groups[cluster].length > 0 ? space.mean(groups[cluster]) : old));
        assignment = assign(space.sets, means);
      }
      const left = assignment.filter((cluster) => cluster < 0).length;
      context.note(
        `set k-means: ${seen.size + 1} iterations; unassigned, as they share nothing with any mean: ${left}`,
      );
      return { assignment, names: start?.names };
    },
});
