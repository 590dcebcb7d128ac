import { createPlugin, defineClusterer, rowOf } from "@verbclass/core";
import { pointsOf } from "./points.ts";

export const ward = defineClusterer({
  name: "ward",
  summary: "Agglomerative clustering with Ward's linkage",
  create:
    (_, context) =>
    ({ items, views, distance, k = Math.ceil(items.length / 8) }) => {
      const { between } = createPlugin("distance", distance, context);
      const points = pointsOf(views);
      const rows = items.map((_, row) => rowOf(points, row));
      const power = distance === "euclidean" ? 2 : 1;
      const cost = rows.map((x) => rows.map((y) => ((between(x, y) + between(y, x)) / 2) ** power));
      const clusters = new Map(items.map((_, row) => [row, [row]]));
      while (clusters.size > k) {
        let [a, b] = [-1, -1];
        for (const i of clusters.keys()) {
          for (const j of clusters.keys()) if (i < j && (a < 0 || cost[i]![j]! < cost[a]![b]!)) [a, b] = [i, j];
        }
        const [first, second] = [clusters.get(a)!, clusters.get(b)!];
        clusters.delete(b);
        // Lance and Williams 1967.
        for (const [c, { length }] of clusters) {
          if (c === a) continue;
          const sum =
            (first.length + length) * cost[a]![c]! + (second.length + length) * cost[b]![c]! - length * cost[a]![b]!;
          cost[a]![c] = cost[c]![a] = sum / (first.length + second.length + length);
        }
        first.push(...second);
      }
      const assignment = new Int32Array(items.length);
      for (const [cluster, members] of [...clusters.values()].entries())
        for (const row of members) assignment[row] = cluster;
      return { assignment };
    },
});
