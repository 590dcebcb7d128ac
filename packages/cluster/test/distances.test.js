import fc from "fast-check";
import { createContext, createPlugin, defineDistance, pointsOf, rowOf, Space, toDense } from "verbclass";
import { expect, test } from "vitest";
import { clusterRows, sparseViewOf, viewOf } from "./rows.js";

const context = await createContext();
const distribute = (choice, views) => createPlugin("stage", choice, context)({ views });
const valuesOf = (views) => [...toDense(pointsOf(views)).values];

test.each(["euclidean", "manhattan", "minkowski:q=1.5", "cosine", "irad", "skew", "skew:weight=0.99", "kl"])(
  "all pairs under %s are what the formula gives, dense or sparse",
  (distance) => {
    const count = fc.oneof({ weight: 5, arbitrary: fc.constant(0) }, fc.nat(3), fc.nat(1e6));
    const counts = fc.array(fc.array(count, { minLength: 6, maxLength: 6 }), {
      minLength: 1,
      maxLength: 60,
      size: "max",
    });
    const { between } = createPlugin("distance", distance, context);
    const power = context.registry.get("distance", distance).quadratic ? 1 : 2;
    fc.assert(
      fc.property(counts, fc.boolean(), (drawn, sparse) => {
        const rows = drawn.map((row) => [1, ...row].map((value) => value + (distance === "kl" ? 0.5 : 0)));
        const view = sparse ? sparseViewOf(rows, "count", distance === "kl" ? 1 : 100) : viewOf(rows, "count");
        const pairs = Space.of(pointsOf([view]), distance, context).pairs();
        const points = pointsOf([viewOf(rows, "count")]);
        const cost = (i, j) => between(rowOf(points, i), rowOf(points, j)) ** power;
        const errors = rows.flatMap((_, i) =>
          rows.map((_, j) => {
            const expected = (cost(i, j) + cost(j, i)) / 2;
            return Math.abs(pairs.get(i, j) - expected) / (expected + 1e-12);
          }),
        );
        expect(Math.max(...errors)).toBeLessThan(0.002);
      }),
      { seed: 1, numRuns: 20 },
    );
  },
);

test("close points far from the origin are told apart", async () => {
  const { tree } = await clusterRows(viewOf([0, 1, 3].map((x) => [1e9 + x, 1e9])), "single", { k: 1 });
  expect(tree.merges.map(({ height }) => height)).toEqual([1, 2]);
});

test.each([
  ["kl", viewOf([[1, 0]], "count"), /kl is undefined where a probability is zero.*"v0".*smooth=0.5/],
  ["kl", sparseViewOf([[1, 1]], "count", 1000), /kl is undefined where a probability is zero/],
  ["skew", viewOf([[3, 4]]), /skew is defined on probabilities only.*sum to 7/],
  ["irad", viewOf([[-1, 2]]), /include a negative one/],
  ["cosine", viewOf([[0, 0]]), /only 0 of 1 verbs have any feature/],
  ["euclidean", viewOf([[Number.NaN, 1]]), /"v0" has the value NaN/],
  ["euclidean", viewOf([[1e200, 1]]), /expected a number between/],
])("an undefined use of %s is refused with the reason", async (distance, view, message) => {
  await expect(clusterRows(view, "ward", { distance })).rejects.toThrow(message);
});

test("a user's distance needs only `between`, and may not give NaN", async () => {
  const plugin = [
    defineDistance({ name: "first", summary: "", create: () => ({ between: (x, y) => Math.abs(x[0] - y[0]) }) }),
    defineDistance({ name: "broken", summary: "", create: () => ({ between: () => Number.NaN }) }),
  ];
  const rows = [0, 1, 5].map((x, row) => [x, row === 1 ? 99 : 0]);
  for (const view of [viewOf(rows), sparseViewOf(rows, "weight", 1000)]) {
    const { labels } = await clusterRows(view, ["ward", "kmeans"], { distance: "first", k: 2, plugin });
    expect(labels).toEqual(["1", "1", "2"]);
    await expect(clusterRows(view, "ward", { distance: "broken", plugin })).rejects.toThrow("broken gave NaN");
  }
});

test("count views together are one distribution, with or without the stage", () => {
  const views = [viewOf([[1, 0]], "count"), viewOf([[3]], "count")];
  expect(valuesOf(views)).toEqual([0.25, 0, 0.75]);
  expect(valuesOf(distribute("distribution", views))).toEqual([0.25, 0, 0.75]);
});

test("frequencies stay frequencies, and smoothing reaches the zeros of a sparse view", () => {
  const views = [sparseViewOf([[3, 0]], "count")];
  expect(valuesOf(distribute("distribution:unit=frequency", views))).toEqual([3, 0]);
  expect(valuesOf(distribute("distribution:unit=frequency,smooth=0.5", views))).toEqual([3.5, 0.5]);
  expect(valuesOf(distribute("distribution:smooth=0.5", views))).toEqual([0.875, 0.125]);
});

test("distribution refuses what is not counts, or too wide to smooth", () => {
  expect(() => distribute("distribution", [viewOf([[1]])])).toThrow("found no counts");
  expect(() => distribute("distribution:smooth=1", [sparseViewOf([[1]], "count", 1e8)])).toThrow("limit");
});
