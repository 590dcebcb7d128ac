import fc from "fast-check";
import { agglomerate, newick, PairMatrix, seededRandom } from "verbclass";
import { describe, expect, test } from "vitest";
import { ROOT, sh } from "../../../test/support.js";
import { clusterRows, partition, sparseViewOf, viewOf } from "./rows.js";

const LINKAGES = ["single", "complete", "average", "centroid", "ward"];
const SEEKING = [...LINKAGES, "kmeans", "spectral", "spectral:eigenvectors=1.5", "consensus:runs=5"];
const line = (...xs) => viewOf(xs.map((x) => [x]));

/** Counts in which row r has mostly the features of group r mod `groups`. */
function planted(groups, size, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: groups * size }, (_, row) =>
    Array.from({ length: 4 * groups }, (_, column) => (column % groups === row % groups ? 40 : 0) + 8 * random()),
  );
}

describe.each(SEEKING)("%s", (method) => {
  const rows = planted(5, 12);
  const truth = rows.map((_, row) => row % 5);

  test("finds planted groups, also when k is left open", async () => {
    for (const [distance, k, view] of [
      ["skew", 5, viewOf(rows, "count")],
      ["cosine", 5, sparseViewOf(rows, "weight", 100)],
      ["euclidean", undefined, viewOf(rows)],
    ]) {
      expect(partition((await clusterRows(view, method, { distance, k })).labels)).toEqual(truth);
    }
  });

  test("gives exactly k classes, even of few or identical verbs", async () => {
    const counts = fc.array(fc.tuple(fc.nat(1), fc.nat(2), fc.constant(1)), {
      minLength: 1,
      maxLength: 30,
      size: "max",
    });
    const distances = fc.constantFrom("euclidean", "manhattan", "cosine", "skew", "irad");
    await fc.assert(
      fc.asyncProperty(counts, fc.nat(29), distances, async (rows, drawn, distance) => {
        const k = 1 + (drawn % rows.length);
        const { labels, members } = await clusterRows(viewOf(rows, "count"), method, { distance, k });
        expect(new Set(labels)).toEqual(new Set(Array.from({ length: k }, (_, at) => String(at + 1))));
        expect(members.every(({ confidence = 1 }) => confidence >= 0 && confidence <= 1)).toBe(true);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test("leaves a verb without features unassigned, and says so", async () => {
    const notes = [];
    const view = viewOf([rows[0].map(() => 0), ...rows], "count");
    const { labels } = await clusterRows(view, method, { distance: "irad", k: 5, onNote: (note) => notes.push(note) });
    expect(labels[0]).toBeNull();
    expect(partition(labels.slice(1))).toEqual(truth);
    expect(notes).toEqual(['1 without any feature left unassigned: "v0"']);
  });
});

test.each(["single", "complete", "average"])(
  "%s linkage merges a closest pair at every step, also in ties",
  (linkage) => {
    const mean = (...values) => values.reduce((a, b) => a + b) / values.length;
    const combine = { single: Math.min, complete: Math.max, average: mean }[linkage];
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 20 }), fc.nat(), (size, seed) => {
        const random = seededRandom(seed);
        const pairs = PairMatrix.of(size, () => Math.floor(4 * random()));
        const between = (a, b) => combine(...a.flatMap((i) => b.map((j) => pairs.get(i, j))));
        const clusters = new Map(Array.from({ length: size }, (_, item) => [item, [item]]));
        for (const [step, { left, right, height }] of agglomerate(pairs, linkage).entries()) {
          const all = [...clusters.values()];
          expect(height).toBeCloseTo(between(clusters.get(left), clusters.get(right)), 4);
          expect(height).toBeCloseTo(Math.min(...all.flatMap((a, i) => all.slice(0, i).map((b) => between(a, b)))), 4);
          clusters.set(size + step, [...clusters.get(left), ...clusters.get(right)]);
          clusters.delete(left);
          clusters.delete(right);
        }
        expect(clusters.size).toBe(1);
      }),
      { seed: 1, numRuns: 30 },
    );
  },
);

test("a chain through hundreds of items is followed to its end", () => {
  const merges = agglomerate(
    PairMatrix.of(600, (i, j) => i * i - j * j),
    "single",
  );
  expect(merges.map(({ height }) => height)).toEqual(Array.from({ length: 599 }, (_, step) => 2 * step + 1));
});

describe("kmeans", () => {
  test("keeps the names of its start, and places the unassigned", async () => {
    const start = ["low", null, "high", "low", null];
    const { labels } = await clusterRows(line(0, 1, 10, 11, 12), "kmeans", { start });
    expect(labels).toEqual(["low", "low", "high", "high", "high"]);
  });

  test("a named class keeps one of its own members, and further classes get new names", async () => {
    const start = ["a", "both", "both", "b", "b"];
    expect((await clusterRows(line(0, 1, 9, 10, 12), "kmeans", { start })).labels).toEqual([
      "a",
      "both",
      "b",
      "b",
      "b",
    ]);
    const { labels } = await clusterRows(line(0, 1, 50), "kmeans", { start: ["a", "a", null], k: 2 });
    expect(labels).toEqual(["a", "a", "new-1"]);
    await expect(clusterRows(line(0, 1, 9, 10, 12), "kmeans", { start, k: 2 })).rejects.toThrow(
      "starts from 3 classes",
    );
  });

  test("from a random start, ends with every verb nearest to its own centroid", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.nat(99), { minLength: 8, maxLength: 60, size: "max" }),
        fc.nat(),
        async (xs, seed) => {
          const { labels } = await clusterRows(line(...xs), ["random", "kmeans"], { k: 8, seed });
          const groups = new Map(labels.map((label) => [label, xs.filter((_, row) => labels[row] === label)]));
          const away = (x, group) => Math.abs(x - group.reduce((a, b) => a + b) / group.length);
          const nearest = (x) => Math.min(...[...groups.values()].map((group) => away(x, group)));
          expect(groups.size).toBe(8);
          expect(Math.max(...xs.map((x, row) => away(x, groups.get(labels[row])) - nearest(x)))).toBeLessThan(0.001);
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });

  test("ends under a distance that makes it cycle", async () => {
    const repelling = { between: (x, y) => 100 - Math.abs(x[0] - y[0]) };
    const plugin = [{ kind: "distance", name: "repelling", summary: "", create: () => repelling }];
    const options = { distance: "repelling", plugin, start: ["a", "a", "b", "b"] };
    const { labels } = await clusterRows(line(0, 1, 8, 9), "kmeans:iterations=1000000000", options);
    expect(partition(labels)).toEqual([0, 0, 1, 1]);
  });
});

test("random follows the seed", async () => {
  const draw = async (seed) => (await clusterRows(viewOf(planted(3, 10)), "random", { k: 3, seed })).labels;
  expect(await draw(1)).toEqual(await draw(1));
  expect(await draw(1)).not.toEqual(await draw(2));
});

test("a clusterer that would ignore its start refuses it", async () => {
  await expect(clusterRows(line(1, 2), "ward", { start: ["a", "b"] })).rejects.toThrow("ward cannot continue");
  await expect(clusterRows(line(1, 2), "soft")).rejects.toThrow("no classes to add to");
});

describe("a verb between two groups", () => {
  const rows = planted(4, 12);
  const view = viewOf([rows[0].map((value, column) => (value + rows[1][column]) / 2), ...rows]);

  test.each(["spectral", "consensus", "consensus:neighbourhood=30"])(
    "has the least confidence under %s",
    async (method) => {
      const [between, ...others] = (await clusterRows(view, method, { k: 4 })).members.map(
        ({ confidence }) => confidence,
      );
      expect(between).toBeLessThan(Math.min(...others));
    },
  );

  test("is in both under soft", async () => {
    const { members, labels } = await clusterRows(view, ["ward", "soft"], { k: 4 });
    expect([labels[0], ...members[0].also.map((other) => other.class)].sort()).toEqual(labels.slice(1, 3).sort());
    expect(members.filter(({ also }) => also)).toHaveLength(1);
  });
});

test("spectral keeps many identical verbs together", async () => {
  const xs = Array.from({ length: 90 }, (_, row) => row % 3);
  for (const method of ["spectral", "spectral:eigenvectors=1.5"]) {
    expect(partition((await clusterRows(line(...xs), method, { k: 3 })).labels)).toEqual(xs);
  }
});

test("Newick quotes what it must, and gives branch lengths", () => {
  const merges = [
    { left: 0, right: 1, height: 1 },
    { left: 2, right: 3, height: 2.5 },
  ];
  expect(newick({ leaves: ["hören", "give up", "o'er(x)"], merges })).toBe(
    "('o''er(x)':2.5,(hören:1,'give up':1):1.5);\n",
  );
});

test("the tree survives k-means and reaches --format newick", () => {
  const run = `verbclass run ${ROOT}examples/de-sample.conllu --lang de --preset d2 -k 5 --verbs ${ROOT}examples/de-sample-classes.tsv`;
  expect(sh(`${run} --format newick`).stdout.match(/[(,][^(,:]+:/g)).toHaveLength(40);
  expect(sh(`${run} --method kmeans --format newick`).stderr).toContain("no tree");
});

test("a background view is no part of what consensus clusters", async () => {
  const [view, background] = [viewOf(planted(4, 6)), viewOf(planted(2, 12), "background")];
  const members = async (views) => (await clusterRows(views, "consensus:runs=9", { k: 7 })).members;
  expect(await members([background, view])).toEqual(await members([view]));
});
