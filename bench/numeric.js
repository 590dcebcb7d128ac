// Times the numeric work beside SciPy and scikit-learn, on the same matrices, in memory on both sides.
// VERBCLASS_ROWS may hold a pattern for the rows to time.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, createPlugin, rowOf, Space, truncatedSvd } from "verbclass";
import { PYTHON, pythonHas, ROOT, scratch, skipped, timed } from "./measure.js";
import { associations, distributions, reducedVectors } from "./numeric-inputs.js";

const context = await createContext();
const sum = (values) => values.reduce((total, value) => total + value, 0);

function clustered(clusterer, matrix, k) {
  const items = Array.from({ length: matrix.rows }, (_, row) => String(row));
  const views = [{ name: "points", features: [], matrix, unit: "weight" }];
  return createPlugin("clusterer", clusterer, context)({ items, frequencies: [], views, k, distance: "euclidean" });
}

function sumOfSquares({ assignment }, matrix) {
  const clusters = new Map();
  for (const [row, cluster] of assignment.entries()) {
    const { size, total } = clusters.get(cluster) ?? { size: 0, total: new Float64Array(matrix.columns) };
    clusters.set(cluster, { size: size + 1, total: rowOf(matrix, row).map((value, at) => value + total[at]) });
  }
  const squares = (values) => sum(values.map((value) => value * value));
  return squares(matrix.values) - sum([...clusters.values()].map(({ size, total }) => squares(total) / size));
}

const ward = (rows) => ({
  work: `Ward, ${rows} x 200`,
  peer: "SciPy linkage",
  script: "ward",
  input: () => reducedVectors(rows, 200),
  run: (matrix) => clustered("ward", matrix, 300),
  measure: ["sum of heights", ({ tree }) => sum(tree.map(({ height }) => height))],
});

const radius = (rows, filled) => ({
  work: `information radius, all pairs, ${rows} x 288, ${100 * filled}% filled`,
  peer: "SciPy pdist",
  script: "irad",
  input: () => distributions(rows, 288, filled),
  run: (matrix) => Space.of(matrix, "irad", context).pairs(),
  measure: ["mean", (pairs) => pairs.mean()],
});

const kmeans = (rows) => ({
  work: `k-means, ${rows} x 200, k = 300`,
  peer: "scikit-learn KMeans",
  script: "kmeans",
  size: 300,
  input: () => reducedVectors(rows, 200),
  run: (matrix) => clustered("kmeans", matrix, 300),
  measure: ["sum of squares (lower is better)", sumOfSquares],
});

const svd = (rows, columns, millions) => ({
  work: `SVD, 200 dimensions, ${rows} x ${columns}, ${millions} M entries`,
  peer: "scikit-learn randomized_svd",
  script: "svd",
  size: 200,
  input: () => associations(rows, columns, millions * 1e6),
  run: (matrix) => truncatedSvd(matrix, { dimensions: 200 }),
  measure: ["variance kept (higher is better)", ({ singularValues }) => sum(singularValues.map((value) => value ** 2))],
});

/** A target is the most time allowed, as a share of the peer's. Rows without one show the growth with size. */
const CASES = [
  { ...ward(1600), repeats: 3 },
  { ...ward(6500), repeats: 3, target: 1 / 2 },
  { ...ward(6500), repeats: 3, target: 1 / 2, peer: "fastcluster", script: "fastcluster" },
  ward(20000),
  radius(750, 0.25),
  { ...radius(3000, 0.25), repeats: 2, target: 1 / 10 },
  { ...radius(3000, 1), target: 1 / 10 },
  { ...kmeans(1600), repeats: 3 },
  { ...kmeans(6500), repeats: 3, target: 1 },
  kmeans(20000),
  svd(1600, 47000, 1.25),
  { ...svd(6500, 188000, 5), target: 1 / 3 },
];

function timePeer({ script, size = "", repeats = 1 }, matrix) {
  for (const part of ["values", "indices", "starts"])
    if (matrix[part]) writeFileSync(join(scratch, part), matrix[part]);
  const given = [script, ".", matrix.rows, matrix.columns, repeats, size].join(" ");
  return JSON.parse(timed(`${PYTHON} ${ROOT}bench/numeric.py ${given}`).stdout);
}

/** Each side's time is the best of its repeats. */
export async function* benchNumeric() {
  const only = new RegExp(process.env.VERBCLASS_ROWS ?? ".");
  for (const task of CASES.filter(({ work }) => only.test(work))) {
    const { work, peer, target, repeats = 1, measure } = task;
    if (!pythonHas(task.script === "fastcluster" ? "fastcluster" : "sklearn")) {
      yield skipped(work, peer.split(" ")[0]);
      continue;
    }
    const matrix = task.input();
    let seconds = Number.POSITIVE_INFINITY;
    let result;
    for (let repeat = 0; repeat < repeats; repeat++) {
      const start = performance.now();
      result = await task.run(matrix);
      seconds = Math.min(seconds, (performance.now() - start) / 1000);
    }
    const theirs = timePeer(task, matrix);
    const note = `${measure[0]}: ${(measure[1](result, matrix) / theirs.quality).toFixed(5)} of the peer's`;
    yield { work, peer, peerSeconds: theirs.seconds, seconds, target, note };
  }
}
