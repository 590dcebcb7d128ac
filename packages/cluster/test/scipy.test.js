import { readFileSync } from "node:fs";
import { createContext, createPlugin } from "verbclass";
import { describe, expect, test } from "vitest";
import { clusterRows, sparseViewOf, viewOf } from "./rows.js";

const answers = JSON.parse(readFileSync(new URL("fixtures/scipy.json", import.meta.url), "utf8"));

describe.each(Object.keys(answers.distances))("%s", (distance) => {
  const counts = answers.counts.map((row) => row.map((count) => count + (distance === "kl" ? 0.5 : 0)));

  test("has SciPy's values", async () => {
    const { between } = createPlugin("distance", distance, await createContext());
    const rows = counts.map((row) => Float64Array.from(row, (count) => count / row.reduce((a, b) => a + b)));
    for (const [i, expected] of answers.distances[distance].entries()) {
      for (const [j, value] of expected.entries()) expect(between(rows[i], rows[j])).toBeCloseTo(value, 8);
    }
  });

  test.each(Object.entries(answers.trees[distance]))("gives SciPy's tree under %s linkage", async (linkage, steps) => {
    for (const view of [viewOf(counts, "count"), sparseViewOf(counts, "count", distance === "kl" ? 1 : 1000)]) {
      const { tree } = await clusterRows(view, linkage, { distance, k: 3 });
      expect(tree.merges).toEqual(
        steps.map(([left, right, height]) => ({ left, right, height: expect.closeTo(height, 4) })),
      );
    }
  });
});

test("k-means ends where scikit-learn does from the same start", async () => {
  const start = answers.points.map((_, row) => row % 6);
  const { labels } = await clusterRows(viewOf(answers.points), "kmeans", { start });
  expect(labels.map(Number)).toEqual(answers.kmeans);
});
