import fc from "fast-check";
import { createContext, createPlugin, describeClasses, nearestRows, rowOf, seededRandom, toDense } from "verbclass";
import { expect, test } from "vitest";
import { clusterRows, partition, sparseViewOf, viewOf } from "./rows.js";

const context = await createContext({ jobs: 1 });
const stage = (choice, views) =>
  createPlugin("stage", choice, context)({ views, verbs: Array.from({ length: views[0]?.matrix.rows }, String) });
const rowsOf = ({ matrix }) => Array.from({ length: matrix.rows }, (_, row) => [...rowOf(toDense(matrix), row)]);
const dot = (x, y) => x.reduce((sum, value, at) => sum + value * y[at], 0);
const unit = (row) => row.map((value) => value / (Math.hypot(...row) || 1));
const close = (rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 6)));
const counts = fc.array(fc.array(fc.nat(4), { minLength: 5, maxLength: 5 }), { minLength: 1, maxLength: 12 });

test("ppmi follows its formula, and weighs the last view alone", async () => {
  const rows = [
    [6, 2, 0],
    [0, 1, 9],
  ];
  const first = viewOf(rows, "count", { name: "first" });
  const views = await stage("ppmi:smooth=1,discount=2,weight=4", [first, viewOf(rows, "count")]);
  const expected = [unit([(Math.log(6 / 8 / (6 / 18)) * 6) / 8, (Math.log(2 / 8 / (3 / 18)) * 2) / 4, 0]), [0, 0, 1]];
  expect(rowsOf(views[1])).toEqual(close(expected));
  expect(views).toMatchObject([first, { unit: "weight", weight: 2 }]);
});

test("ppmi drops faint values below its floor, but never empties a row", async () => {
  const rows = [
    [50, 50, 1, 0],
    [0, 0, 1, 200],
  ];
  const weighed = async (choice) => rowsOf((await stage(choice, [viewOf(rows, "count")]))[0]);
  expect((await weighed("ppmi:smooth=1"))[0][2]).toBeCloseTo(0.1, 1);
  const strong = close([unit([1, 1, 0, 0]), [0, 0, 0, 1]]);
  expect(await weighed("ppmi:smooth=1,floor=0.2")).toEqual(strong);
  expect(await weighed("ppmi:smooth=1,floor=1")).toEqual(strong);
});

test("roots are those of the probabilities", async () => {
  expect(rowsOf((await stage("roots", [viewOf([[9, 16]], "count")]))[0])).toEqual(close([[0.6, 0.8]]));
});

test("weighting gives rows of length 1 or 0, the same for sparse and dense counts", () =>
  fc.assert(
    fc.asyncProperty(counts, fc.constantFrom("ppmi", "ppmi:floor=0.3", "roots"), async (rows, choice) => {
      const dense = rowsOf((await stage(choice, [viewOf(rows, "count")]))[0]);
      expect(rowsOf((await stage(choice, [sparseViewOf(rows, "count")]))[0])).toEqual(close(dense));
      for (const row of dense) expect([0, 1]).toContainEqual(expect.closeTo(Math.hypot(...row), 6));
    }),
    { seed: 1, numRuns: 40 },
  ));

test("a stage without its input says where it belongs", () => {
  expect(() => stage("ppmi", [viewOf([[1]])])).toThrow(/ppmi found no counts/);
  expect(() => stage("background", [viewOf([[1]], "count")])).toThrow(/no weighted view/);
});

test("classes that cut across two registers are found once the background is discounted", async () => {
  const random = seededRandom(1);
  const classes = Array.from({ length: 96 }, (_, row) => row >> 2);
  const rows = classes.map((own, row) =>
    unit(Array.from({ length: 26 }, (_, at) => 0.1 * random() + (at === own ? 1 : at === 24 + (row % 2) ? 3 : 0))),
  );
  const found = async (views) =>
    partition((await clusterRows(views, "spectral:neighbours=3", { distance: "cosine", k: 24 })).labels);
  const views = await stage("background", [viewOf(rows)]);
  expect(await found(views)).toEqual(classes);
  expect(await found(views.slice(0, 1))).not.toEqual(classes);
});

test("the nearest rows are those of the highest cosines above zero", () => {
  fc.assert(
    fc.property(counts, fc.integer({ min: 1, max: 4 }), (rows, top) => {
      const all = [...rows.keys()];
      const found = nearestRows([viewOf(rows)], { rows: all, candidates: all, top }, context);
      for (const row of all) {
        const cosines = all.map((other) => (other === row ? 0 : dot(unit(rows[row]), unit(rows[other]))));
        const highest = cosines.filter((cosine) => cosine > 0).sort((a, b) => b - a);
        const expected = highest.slice(0, top).map((cosine) => expect.closeTo(cosine, 4));
        expect(found[row].map(({ similarity }) => similarity)).toEqual(expected);
        expect(found[row].map((neighbour) => cosines[neighbour.row])).toEqual(expected);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

const GROUPS = [
  [5, 3, 0, 0, 9],
  [5, 0, 0, 0, 9],
  [5, 1, 0, 0, 9],
  [0, 0, 5, 1, 9],
  [0, 0, 5, 0, 9],
  [0, 0, 4, 1, 9],
];

test("a class is labelled by its central verbs, and described by what its members share and others lack", () => {
  const verbs = ["a", "b", "c", "d", "e", "f"];
  const vectors = { verbs, frequencies: verbs.map(() => 9), views: [viewOf(GROUPS)] };
  const members = [..."abc"].map((verb) => ({ verb, class: "x" })).concat({ verb: "unseen", class: "y" });
  expect(describeClasses(vectors, { members })).toEqual([
    { class: "x", label: "c, b, a", features: ["f0", "f1"], coherence: expect.closeTo(0.98, 2) },
    { class: "y", label: "unseen", features: [], coherence: 0 },
  ]);
});

test("assign keeps the given classes, even a wrong one, and fills the gaps", async () => {
  const start = ["x", "x", null, "y", null, "y", "y"];
  const { labels, members } = await clusterRows(viewOf([...GROUPS, GROUPS[0]]), "assign", {
    distance: "cosine",
    start,
  });
  expect(labels).toEqual(["x", "x", "x", "y", "y", "y", "y"]);
  expect(members.map(({ confidence }) => confidence === 1)).toEqual(start.map((name) => name !== null));
  await expect(clusterRows(viewOf(GROUPS), "assign")).rejects.toThrow(/no classes to assign to/);
});

test("in a leave-one-out test a verb is no evidence for its own class", async () => {
  const start = ["x", "x", "alone", "y", "y", "y"];
  const { labels } = await clusterRows(viewOf(GROUPS), "assign:members", { distance: "cosine", start });
  expect(labels[2]).toBe("x");
});
