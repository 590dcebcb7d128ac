import { readFileSync } from "node:fs";
import fc from "fast-check";
import { createContext, createPlugin, rowOf, seededRandom, truncatedSvd } from "verbclass";
import { expect, test } from "vitest";
import { sparseViewOf, viewOf } from "./rows.js";

const answers = JSON.parse(readFileSync(new URL("fixtures/scipy.json", import.meta.url), "utf8"));
const dot = (x, y) => x.reduce((sum, value, at) => sum + value * y[at], 0);
const diagonal = (values) => values.map((value, row) => values.map((_, column) => (row === column ? value : 0)));
const reduce = async (choice, views, jobs = 1) =>
  createPlugin("stage", choice, await createContext({ jobs }))({ views });

test("the singular values are NumPy's", () => {
  const { singularValues } = truncatedSvd(viewOf(answers.counts).matrix, { dimensions: 20 });
  expect([...singularValues]).toEqual(answers.singularValues.map((value) => expect.closeTo(value, 2)));
});

test("with all dimensions, inner products are kept, whatever the rank and the scale", () => {
  const cell = fc.oneof(fc.constant(0), fc.integer({ min: -3, max: 3 }));
  const matrices = fc
    .integer({ min: 1, max: 24 })
    .chain((width) =>
      fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 50, size: "max" }),
    );
  fc.assert(
    fc.property(matrices, fc.constantFrom(1e-30, 1, 1e30), (rows, scale) => {
      const { matrix } = sparseViewOf(rows.map((row) => row.map((value) => value * scale)));
      const { coordinates } = truncatedSvd(matrix, { dimensions: 24 });
      const errors = rows.flatMap((x, i) =>
        rows.map((y, j) => Math.abs(dot(rowOf(coordinates, i), rowOf(coordinates, j)) / scale ** 2 - dot(x, y))),
      );
      expect(Math.max(...errors)).toBeLessThan(0.005);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ["fall slowly", (row) => 1 / Math.sqrt(row + 1)],
  ["fall steeply", (row) => 0.8 ** row],
  ["are all equal", () => 2],
])("finds the leading singular values where they %s", (_, value) => {
  const values = Array.from({ length: 600 }, (_, row) => value(row));
  const { singularValues } = truncatedSvd(sparseViewOf(diagonal(values)).matrix, { dimensions: 20 });
  expect([...singularValues]).toEqual(values.slice(0, 20).map((expected) => expect.closeTo(expected, 4)));
});

test("dimensions beyond the rank, and rows of zeros, are exactly zero", () => {
  const rows = Array.from({ length: 300 }, (_, row) => [row % 7, 2 * (row % 7), 3 * (row % 7)]);
  const { coordinates } = truncatedSvd(viewOf(rows).matrix, { dimensions: 3, power: 0 });
  expect([...rowOf(coordinates, 7)]).toEqual([0, 0, 0]);
  expect([...rowOf(coordinates, 1)].map(Math.abs)).toEqual([expect.closeTo(1 / Math.sqrt(3877), 4), 0, 0]);
});

test("the stage reduces the last view or the named ones, and keeps narrow views", async () => {
  const views = ["a", "b"].map((name) => viewOf(diagonal([9, 4, 1]), "count", { name, weight: 2 }));
  const [first, second] = await reduce("svd:dimensions=2,power=0.5", views);
  expect(first).toBe(views[0]);
  expect(second).toMatchObject({ name: "b", unit: "weight", weight: 2, features: ["b 1", "b 2"] });
  expect([...second.matrix.values].map(Math.abs)).toEqual([3, 0, 0, 2, 0, 0].map((value) => expect.closeTo(value, 4)));
  expect((await reduce("svd:dimensions=2,view=a", views)).map(({ matrix }) => matrix.columns)).toEqual([2, 3]);
  expect(await reduce("svd:dimensions=3,view=all", views)).toEqual(views);
  await expect(reduce("svd:view=c", views)).rejects.toThrow('no view called "c"');
});

test("threads change neither the result nor the input", async () => {
  const random = seededRandom(1);
  const views = ["a", "b"].map((name) =>
    viewOf(
      Array.from({ length: 200 }, () => Array.from({ length: 1100 }, random)),
      "weight",
      { name },
    ),
  );
  const before = views.map(({ matrix }) => Buffer.from(matrix.values.slice().buffer));
  expect(await reduce("svd:dimensions=4,view=a+b", views, 2)).toEqual(await reduce("svd:dimensions=4,view=all", views));
  expect(views.map(({ matrix }, at) => before[at].equals(Buffer.from(matrix.values.buffer)))).toEqual([true, true]);
});
